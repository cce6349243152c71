<script setup lang="ts">
/** The list of compile errors. */
import type { Schemas } from "@/shared/api/types";
import { msg } from "./messages";

defineProps<{ diagnostics: Schemas["Diagnostic"][] }>();
defineEmits<{ chosen: [diagnostic: Schemas["Diagnostic"]] }>();
</script>

<template>
  <ul :aria-label="msg('editor.errors')">
    <li v-for="(diagnostic, index) in diagnostics" :key="index">
      <button type="button" @click="$emit('chosen', diagnostic)">
        <strong v-if="diagnostic.line" class="small">{{ msg("editor.line", { line: diagnostic.line }) }}</strong>
        <code>{{ diagnostic.message }}</code>
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  flex: none;
  max-height: 150px;
  overflow: auto;
  background: var(--bad-soft);
  color: var(--bad);
}
button {
  display: flex;
  align-items: baseline;
  gap: 12px;
  width: 100%;
  padding: 7px 14px;
  border: 0;
  background: none;
  text-align: left;
  cursor: pointer;
  outline-offset: -2px;
}
strong {
  text-decoration: underline;
  white-space: nowrap;
}
</style>

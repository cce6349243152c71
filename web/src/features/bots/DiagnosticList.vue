<script setup lang="ts">
/** The list of compile errors. */
import type { Schemas } from "@/shared/api/types";
import { useFileList } from "./files/fileList";
import { msg } from "./messages";

defineProps<{ diagnostics: Schemas["Diagnostic"][] }>();
defineEmits<{ chosen: [diagnostic: Schemas["Diagnostic"]] }>();
const { files, entryName } = useFileList();

/** Name the file too, unless the bot has only one. */
function placeOf({ file, line }: Schemas["Diagnostic"]) {
  const name = file ?? (line && files.value.length > 1 && entryName.value);
  return [name, line && msg("editor.line", { line })].filter(Boolean).join(" · ");
}
</script>

<template>
  <ul :aria-label="msg('editor.errors')">
    <li v-for="(diagnostic, index) in diagnostics" :key="index">
      <button type="button" @click="$emit('chosen', diagnostic)">
        <strong v-if="placeOf(diagnostic)" class="small">{{ placeOf(diagnostic) }}</strong>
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
/* The toolbar scrolls for it. */
.errors > ul {
  max-height: none;
}
button {
  display: flex;
  align-items: baseline;
  flex-wrap: wrap;
  gap: 0 12px;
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
  overflow-wrap: anywhere;
}
code {
  flex: 1 1 14em;
}
</style>

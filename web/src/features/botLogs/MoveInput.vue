<script setup lang="ts">
/** The input that a bot was given on one step. */
import type { Schemas } from "@/shared/api/types";
import CopyButton from "@/shared/ui/CopyButton.vue";
import { msg } from "./messages";

defineProps<{ move: Schemas["ExplainedMove"] }>();
</script>

<template>
  <details class="small">
    <summary>{{ msg("input", { step: move.step }) }}</summary>
    <div class="field">
      <div class="row even">
        <CopyButton :text="JSON.stringify(move.input)" :label="msg('copyJson')" />
        <CopyButton
          v-if="typeof move.input.classic === 'string'"
          :text="move.input.classic"
          :label="msg('copyClassic')"
        />
      </div>
      <div class="input-fields note" tabindex="0">
        <pre
          v-for="(value, name) in move.input"
          :key="name"
        ><strong>{{ name }}</strong> {{ JSON.stringify(value) }}</pre>
      </div>
    </div>
  </details>
</template>

<style scoped>
.field {
  gap: 8px;
}
.input-fields {
  max-height: 240px;
  overflow: auto;
}
pre {
  font-size: 0.75rem;
}
strong {
  color: var(--ink);
}
</style>

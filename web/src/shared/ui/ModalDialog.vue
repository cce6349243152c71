<script setup lang="ts">
/** A modal dialog with a title. */
import { useId, useTemplateRef } from "vue";

defineProps<{ title?: string }>();
const dialog = useTemplateRef("dialog");
const id = useId();

defineExpose({ open: () => dialog.value?.showModal(), close: () => dialog.value?.close() });
</script>

<template>
  <dialog ref="dialog" class="card" :aria-labelledby="id">
    <h2 :id>{{ title }}</h2>
    <slot />
  </dialog>
</template>

<style scoped>
dialog {
  width: var(--dialog-width, 400px);
  max-width: calc(100% - 2 * var(--gutter));
  color: inherit;
}
dialog::backdrop {
  background: var(--scrim);
}
h2 {
  margin-bottom: 14px;
}
</style>

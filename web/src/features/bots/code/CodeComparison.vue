<script setup lang="ts">
/** Read-only code, with the changes since `original` marked. Give it a key: it does not follow its props. */
import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { onMounted, useTemplateRef } from "vue";
import { mountCode } from "./view";

const props = defineProps<{ source: string; original?: string; language: string; label: string }>();
const host = useTemplateRef("host");

onMounted(() => {
  const { source, original } = props;
  const changes =
    original === undefined
      ? []
      : unifiedMergeView({ original, mergeControls: false, collapseUnchanged: { margin: 4 } });
  mountCode(host.value, source, props, [
    lineNumbers(),
    EditorView.lineWrapping,
    EditorState.readOnly.of(true),
    changes,
  ]);
});
</script>

<template>
  <div ref="host" class="host" />
</template>

<style scoped>
.host {
  height: min(520px, 100dvh - 300px - var(--list-height, 0px));
  min-height: 160px;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  font-size: 0.875rem;
}
</style>

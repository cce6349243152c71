<script setup lang="ts">
/** The open file: its text in the code editor, or a note in place of data. */
import { useQuery } from "@tanstack/vue-query";
import { computed, nextTick, useTemplateRef } from "vue";
import type { Schemas } from "@/shared/api/types";
import LoadState from "@/shared/ui/LoadState.vue";
import CodeEditor from "../code/CodeEditor.vue";
import { grammarOf } from "../code/grammars";
import { useEditing } from "../editing";
import { msg as botsMsg } from "../messages";
import { loadText, textOf } from "./contents";
import DataFile from "./DataFile.vue";
import { useFileList } from "./fileList";
import { ENTRY } from "./layout";

const { bot } = useEditing();
const { current, entryName, open, identityOf, write } = useFileList();
const editor = useTemplateRef("editor");

const text = computed(() => textOf(current.value));
const { state: loading } = useQuery({
  queryKey: ["bot-file", computed(() => "sha256" in current.value && current.value.sha256)],
  queryFn: () => loadText(current.value),
  enabled: () => text.value === undefined,
});
const shown = computed(() => {
  const { path } = current.value;
  if (typeof text.value !== "string") return undefined;
  const diagnostics = bot.value?.diagnostics.filter(({ file }) => (file ?? ENTRY) === path) ?? [];
  return { identity: identityOf(path), text: text.value, diagnostics };
});

async function reveal(diagnostic: Schemas["Diagnostic"]) {
  const path = diagnostic.file ?? ENTRY;
  open(path);
  // The query shows a failure.
  await loadText(current.value).catch(() => undefined);
  await nextTick();
  if (current.value.path === path) editor.value?.reveal(diagnostic);
}

defineExpose({ reveal, focus: () => nextTick(() => editor.value?.focus()) });
</script>

<template>
  <div class="open-file">
    <!-- First, so that it notes its scroll position before the others change the layout. -->
    <CodeEditor
      ref="editor"
      :hidden="!shown"
      :file="shown"
      :language="grammarOf(current.path || entryName)"
      :label="botsMsg('editor.code')"
      @edit="write(current.path, $event)"
    />
    <DataFile v-if="text === null" :key="current.path" :file="current" />
    <LoadState v-else-if="text === undefined" :query="loading" />
  </div>
</template>

<style scoped>
.open-file {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
</style>

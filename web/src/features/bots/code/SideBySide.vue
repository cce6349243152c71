<script setup lang="ts">
/** Two texts side by side, with their differences marked. Give it a key: it does not follow its props. */
import { MergeView } from "@codemirror/merge";
import { EditorState, StateEffect } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { onMounted, onUnmounted, useTemplateRef } from "vue";
import { loadGrammar } from "./grammars";
import { editorTheme } from "./theme";
import { localisation } from "./view";

interface Side {
  source: string;
  language: string;
  label: string;
}

const props = defineProps<{ left: Side; right: Side }>();
const host = useTemplateRef("host");
let view: MergeView | undefined;

const stateOf = ({ source, label }: Side) => ({
  doc: source,
  extensions: [lineNumbers(), EditorView.lineWrapping, EditorState.readOnly.of(true), editorTheme, localisation(label)],
});

async function highlight(editor: EditorView, { language }: Side) {
  editor.dispatch({ effects: StateEffect.appendConfig.of(await loadGrammar(language)) });
}

onMounted(() => {
  const root = host.value?.attachShadow({ mode: "open" });
  const [a, b] = [stateOf(props.left), stateOf(props.right)];
  view = new MergeView({ a, b, root, parent: root, gutter: false, collapseUnchanged: { margin: 4 } });
  void highlight(view.a, props.left);
  void highlight(view.b, props.right);
});
onUnmounted(() => view?.destroy());
</script>

<template>
  <div ref="host" class="host" />
</template>

<style scoped>
.host {
  flex: none;
  max-height: max(160px, 100dvh - 400px - var(--list-height, 0px));
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  font-size: 0.875rem;
}
@media (width < 640px) {
  .host {
    font-size: 0.7rem;
  }
}
</style>

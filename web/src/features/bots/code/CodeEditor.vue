<script setup lang="ts">
/** The CodeMirror editor, with compile errors marked. Each file keeps its own undo history, cursor and scroll position. */
import { indentWithTab } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import type { EditorState, StateEffect } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { onMounted, useTemplateRef, watch } from "vue";
import type { Schemas } from "@/shared/api/types";
import { typeOver } from "./typeOver";
import { mountCode } from "./view";

const OUTSIDE = "outside";

type Diagnostic = Schemas["Diagnostic"];

interface TextFile {
  /** Stays the same object for as long as this is the same file. */
  identity: object;
  text: string;
  diagnostics: Diagnostic[];
}

const props = defineProps<{ file?: TextFile; language: string; label: string }>();
const emit = defineEmits<{ edit: [text: string] }>();
const host = useTemplateRef("host");
let view: EditorView;
let show: (next: EditorState | string) => void;
/** The file that the view holds. */
let held = props.file;
const closed = new WeakMap<object, { file: TextFile; state: EditorState; scroll?: StateEffect<unknown> }>();
let scroll: StateEffect<unknown> | undefined;

function rangeOf({ line, column }: Diagnostic) {
  const { from, to } = view.state.doc.line(Math.max(1, Math.min(line ?? 1, view.state.doc.lines)));
  return { from: Math.min(to, from + Math.max(0, (column ?? 1) - 1)), to };
}

function reveal(diagnostic: Diagnostic) {
  const { from } = rangeOf(diagnostic);
  view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  view.focus();
}

function markErrors(diagnostics: Diagnostic[]) {
  const marks = diagnostics
    .filter((each) => each.line)
    .map((each) => ({ ...rangeOf(each), severity: "error" as const, message: each.message }));
  view.dispatch(setDiagnostics(view.state, marks));
}

function switchTo(file: TextFile) {
  if (held) closed.set(held.identity, { file: held, state: view.state, scroll });
  const earlier = closed.get(file.identity);
  show(earlier?.state ?? file.text);
  held = earlier?.file;
  view.dispatch({ effects: earlier?.scroll ?? EditorView.scrollIntoView(0) });
}

function follow(file?: TextFile) {
  // A hidden view has no scroll position.
  if (view.dom.offsetHeight) scroll = view.scrollSnapshot();
  if (!file) return;
  if (file.identity !== held?.identity) switchTo(file);
  const marked = held?.diagnostics ?? [];
  held = file;
  // Outside changes are applied as an edit, so that undo brings back what an upload or a template replaced.
  if (file.text !== view.state.doc.toString())
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: file.text }, userEvent: OUTSIDE });
  // Marks move with the text as it is typed, so they are set only after a compile.
  if (file.diagnostics[0] !== marked[0]) markErrors(file.diagnostics);
}

onMounted(() => {
  ({ view, show } = mountCode(host.value, held?.text ?? "", props, [
    basicSetup,
    typeOver,
    lintGutter(),
    indentUnit.of("    "),
    keymap.of([indentWithTab]),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.isUserEvent(OUTSIDE))) emit("edit", state.doc.toString());
    }),
  ]));
  markErrors(held?.diagnostics ?? []);
  watch(() => props.file, follow);
});

defineExpose({ reveal, focus: () => view.focus() });
</script>

<template>
  <div ref="host" class="host" />
</template>

<style scoped>
.host {
  font-size: 0.875rem;
}
/* iOS zooms in on a field with a smaller font. */
@media (pointer: coarse) {
  .host {
    font-size: 1rem;
  }
}
</style>

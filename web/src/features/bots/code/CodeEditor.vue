<script setup lang="ts">
/** The CodeMirror editor, with compile errors marked. */
import { indentWithTab } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { onMounted, useTemplateRef, watch } from "vue";
import type { Schemas } from "@/shared/api/types";
import { typeOver } from "./typeOver";
import { mountCode } from "./view";

type Diagnostic = Schemas["Diagnostic"];

const props = defineProps<{ language: string; label: string; diagnostics?: Diagnostic[] }>();
const source = defineModel<string>({ required: true });
const host = useTemplateRef("host");
let view: EditorView;

function rangeOf({ line, column }: Diagnostic) {
  const { from, to } = view.state.doc.line(Math.max(1, Math.min(line ?? 1, view.state.doc.lines)));
  return { from: Math.min(to, from + Math.max(0, (column ?? 1) - 1)), to };
}

function reveal(diagnostic: Diagnostic) {
  const { from } = rangeOf(diagnostic);
  view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  view.focus();
}

function markErrors(diagnostics: Diagnostic[] = []) {
  const marks = diagnostics
    .filter((each) => each.line)
    .map((each) => ({ ...rangeOf(each), severity: "error" as const, message: each.message }));
  view.dispatch(setDiagnostics(view.state, marks));
}

onMounted(() => {
  view = mountCode(host.value, source.value, props, [
    basicSetup,
    typeOver,
    lintGutter(),
    indentUnit.of("    "),
    keymap.of([indentWithTab]),
    EditorView.updateListener.of((update) => update.docChanged && (source.value = update.state.doc.toString())),
  ]);
  watch(() => props.diagnostics, markErrors, { immediate: true });
});

// Outside changes are applied as an edit, so that undo brings back what an upload or a template replaced.
watch(source, (text) => {
  if (text !== view.state.doc.toString())
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
});

defineExpose({ reveal });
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

<script setup lang="ts">
import { indentWithTab } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { onMounted, onUnmounted, useTemplateRef, watch } from "vue";
import type { Schemas } from "@/api/types";
import { locale } from "@/i18n";
import { loadGrammar } from "./grammars";
import { look } from "./look";
import { chinesePhrases } from "./phrases";
import { typeOver } from "./typeOver";

type Diagnostic = Schemas["Diagnostic"];

const props = defineProps<{ language: string; label: string; diagnostics?: Diagnostic[] }>();
const source = defineModel<string>({ required: true });
const host = useTemplateRef("host");
const grammar = new Compartment();
const wording = new Compartment();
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

async function highlight(language: string) {
  const loaded = await loadGrammar(language);
  if (language === props.language) view.dispatch({ effects: grammar.reconfigure(loaded) });
}

function translate() {
  const name = EditorView.contentAttributes.of({ "aria-label": props.label, tabindex: "0" });
  view.dispatch({ effects: wording.reconfigure([name, locale.value === "zh" ? chinesePhrases : []]) });
}

onMounted(() => {
  // In a shadow root CodeMirror uses constructed style sheets; elsewhere it adds a <style>, which the CSP forbids.
  const root = host.value?.attachShadow({ mode: "open" });
  view = new EditorView({
    root,
    parent: root,
    doc: source.value,
    extensions: [
      basicSetup,
      look,
      typeOver,
      lintGutter(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      grammar.of([]),
      wording.of([]),
      EditorView.updateListener.of((update) => update.docChanged && (source.value = update.state.doc.toString())),
    ],
  });
  watch(() => props.language, highlight, { immediate: true });
  watch([() => props.label, locale], translate, { immediate: true });
  watch(() => props.diagnostics, markErrors, { immediate: true });
});

// As an edit, so that undo brings back what an upload or a template replaced.
watch(source, (text) => {
  if (text !== view.state.doc.toString())
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
});

onUnmounted(() => view.destroy());
defineExpose({ reveal });
</script>

<template>
  <div ref="host" class="host" />
</template>

<style scoped>
.host {
  height: max(340px, 100dvh - 250px);
  font-size: 0.875rem;
}
/* iOS zooms in on any smaller field. */
@media (pointer: coarse) {
  .host {
    font-size: 1rem;
  }
}
</style>

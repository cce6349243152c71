/** Sets up CodeMirror views. */
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { onUnmounted, watch } from "vue";
import { locale } from "@/shared/i18n";
import { loadGrammar } from "./grammars";
import { chinesePhrases } from "./phrases";
import { editorTheme } from "./theme";

/** Give a view its accessible name, and CodeMirror's phrases in the site's language. */
export function localisation(label: string): Extension {
  const name = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
  return [name, locale.value === "zh" ? chinesePhrases : []];
}

/**
 * Mount CodeMirror with the site's theme and language, until the calling component unmounts.
 * Call it in `onMounted`. `show` swaps in the state of another file, or a new state with the given text.
 */
export function mountCode(
  host: HTMLElement | null,
  doc: string,
  props: { language: string; label: string },
  extensions: Extension,
) {
  const [grammar, wording] = [new Compartment(), new Compartment()];
  const words = () => localisation(props.label);
  // In a shadow root CodeMirror uses constructed style sheets; elsewhere it adds a <style>, which the CSP forbids.
  const root = host?.attachShadow({ mode: "open" });
  const stateWith = (doc: string) =>
    EditorState.create({ doc, extensions: [extensions, editorTheme, grammar.of([]), wording.of(words())] });
  const view = new EditorView({ root, parent: root, state: stateWith(doc) });

  async function highlight(language: string) {
    const loaded = await loadGrammar(language);
    if (language === props.language) view.dispatch({ effects: grammar.reconfigure(loaded) });
  }

  const translate = () => view.dispatch({ effects: wording.reconfigure(words()) });

  function show(next: EditorState | string) {
    view.setState(typeof next === "string" ? stateWith(next) : next);
    translate();
    void highlight(props.language);
  }

  watch(() => props.language, highlight, { immediate: true });
  watch(words, translate);
  onUnmounted(() => view.destroy());
  return { view, show };
}

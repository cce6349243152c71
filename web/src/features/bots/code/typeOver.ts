/** A CodeMirror extension that keeps typing within the Content Security Policy. */
import { EditorView } from "@codemirror/view";

/**
 * Replaces a selection with typed text itself.
 * Chromium would copy its style into an attribute that the CSP forbids.
 */
export const typeOver = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { from, to } = view.state.selection.main;
    if (inputType !== "insertText" || data === null || from === to) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

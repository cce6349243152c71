/** CodeMirror's theme, in the site's colours. */
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: [tags.string, tags.regexp], color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: [tags.typeName, tags.className, tags.function(tags.variableName)], color: "var(--code-name)" },
  { tag: [tags.comment, tags.meta], color: "var(--code-comment)" },
]);

const frame = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-code)", lineHeight: "1.55" },
  ".cm-cursor": { borderLeftColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--surface)", color: "var(--code-comment)", border: "none" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "var(--code-line)" },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
    background: "var(--code-selection)",
  },
  ".cm-tooltip, .cm-panels, .cm-button, .cm-textfield, .cm-foldPlaceholder": {
    background: "var(--sunken)",
    color: "var(--ink)",
    borderColor: "var(--line-strong)",
  },
});

/** The style of a diff. Signs in the gutter repeat what the colours say. */
const changes = EditorView.theme({
  "&.cm-merge-b .cm-changedLine": { background: "var(--good-soft)" },
  "&.cm-merge-a .cm-changedLine, .cm-deletedChunk": { background: "var(--bad-soft)" },
  "&.cm-merge-a .cm-collapsedLines, &.cm-merge-b .cm-collapsedLines": {
    background: "var(--sunken)",
    color: "var(--muted)",
  },
  ".cm-changeGutter": { width: "16px", textAlign: "center" },
  "&.cm-merge-b .cm-changedLineGutter": { background: "var(--good-soft)", "&::before": { content: '"+"' } },
  "&.cm-merge-b .cm-deletedLineGutter": { background: "var(--bad-soft)", "&::before": { content: '"−"' } },
});

export const editorTheme = [frame, changes, syntaxHighlighting(colours)];

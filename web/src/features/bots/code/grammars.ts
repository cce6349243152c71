/** CodeMirror's grammars, loaded when needed. */
import type { Extension } from "@codemirror/state";

const grammars: Record<string, () => Promise<Extension>> = {
  python: async () => (await import("@codemirror/lang-python")).python(),
  java: async () => (await import("@codemirror/lang-java")).java(),
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
  cpp: async () => (await import("@codemirror/lang-cpp")).cpp(),
};

const EXTENSIONS = {
  python: /\.pyi?$/i,
  java: /\.java$/i,
  javascript: /\.([cm]?js|json)$/i,
  cpp: /\.([ch](pp|xx)?|cc|hh|inc)$/i,
};

/** Name the grammar for a file, by its extension. */
export const grammarOf = (path: string) =>
  Object.entries(EXTENSIONS).find(([, ending]) => ending.test(path))?.[0] ?? "text";

/** Load a language's grammar. A language without one is edited as plain text. */
export const loadGrammar = async (language: string): Promise<Extension> => (await grammars[language]?.()) ?? [];

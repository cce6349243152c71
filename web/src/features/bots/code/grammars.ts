/** CodeMirror's grammars, loaded when needed. */
import type { Extension } from "@codemirror/state";

const grammars: Record<string, () => Promise<Extension>> = {
  python: async () => (await import("@codemirror/lang-python")).python(),
  java: async () => (await import("@codemirror/lang-java")).java(),
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
  cpp: async () => (await import("@codemirror/lang-cpp")).cpp(),
};

/** Load a language's grammar. A language without one is edited as plain text. */
export const loadGrammar = async (language: string): Promise<Extension> => (await grammars[language]?.()) ?? [];

/** Tests of splitting redacted text. */
import { expect, test } from "vitest";
import { pieces } from "./pieces";

test("spans count code points", () => {
  expect(pieces({ text: "🐍𠮷***。", spans: [{ start: 2, end: 5, kind: "phone" }] })).toEqual([
    { text: "🐍𠮷" },
    { text: "***", kind: "phone" },
    { text: "。" },
  ]);
});

test("text without spans is one piece", () => {
  expect(pieces({ text: "plain", spans: [] })).toEqual([{ text: "plain" }]);
});

/** Tests of masking and unmasking by hand. */
import { expect, test } from "vitest";
import { maskedText, maskSelection, setMasked, type MarkedText } from "./marks";

const text: MarkedText = {
  characters: Array.from("🐍𠮷,123,x😀\r\nyz"),
  marks: [{ start: 3, end: 6, kind: "phone", masked: true }],
};
const unmasked = setMasked(text, () => true, false);

test("marks count code points, and can be unmasked", () => {
  expect(maskedText(text)).toBe("🐍𠮷,***,x😀\r\nyz");
  expect(maskedText(unmasked)).toBe("🐍𠮷,123,x😀\r\nyz");
});

test("a selection masks the marks in it, and keeps line ends and separators", () => {
  expect(maskedText(maskSelection(unmasked, { start: 1, end: 12 }))).toBe("🐍********\r\n*z");
  const inCsv = maskSelection(unmasked, { start: 1, end: 12 }, ",");
  expect(maskedText(inCsv)).toBe("🐍*,***,**\r\n*z");
  expect(inCsv.marks.map(({ kind }) => kind)).toEqual(["manual", "phone", "manual", "manual"]);
});

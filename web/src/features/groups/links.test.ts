import { expect, test } from "vitest";
import { splitAtLinks } from "./links";

test.each([
  ["See https://example.org/a?b=1&c=2.", ["https://example.org/a?b=1&c=2"]],
  ["见https://example.org/hw1，周五截止", ["https://example.org/hw1"]],
  ["(http://example.org/a) https://example.org/Go_(game)", ["http://example.org/a", "https://example.org/Go_(game)"]],
  ["javascript:alert(1) and http:// alone", []],
])("finds the links in %s", (text, links) => {
  const pieces = splitAtLinks(text);
  expect(pieces.filter(({ isLink }) => isLink).map((piece) => piece.text)).toEqual(links);
  expect(pieces.map((piece) => piece.text).join("")).toBe(text);
});

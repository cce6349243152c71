/** Tests of masking a text that is longer than one request. */
import { expect, test } from "vitest";
import { findSpans } from "./longText";
import { codePoints } from "./marks";

const LIMIT = 20_000;

/** Return the texts of the spans, with a server that finds the matches of `find`. */
async function found(text: string, find: (part: string) => Iterable<RegExpExecArray>) {
  const spans = await findSpans(text, LIMIT, async (part) => {
    expect(codePoints(part)).toBeLessThanOrEqual(LIMIT);
    return [...find(part)].map(({ index, 0: match }) => {
      const start = codePoints(part.slice(0, index));
      return { start, end: start + codePoints(match), kind: "id" as const };
    });
  });
  const characters = Array.from(text);
  return spans.map(({ start, end }) => characters.slice(start, end).join(""));
}

test("each table's header governs all its rows, and no request starts inside a quoted cell", async () => {
  const ids = (letter: string) => Array.from({ length: 400 }, (_, row) => `${letter}${row}`);
  const table = (letter: string) =>
    `Class 🐍\r\n\r\n${letter},note\r\n${ids(letter)
      .map((id) => `${id},"😀${" ".repeat(99)}\n""b"""\r\n`)
      .join("")}\r\n`;
  const spans = await found(table("A") + table("B"), (part) => {
    expect(part).not.toMatch(/\r\n""b/);
    return [...part.matchAll(/([AB])\d+/g)].filter((id) => part.lastIndexOf(`${id[1]},note`, id.index) >= 0);
  });
  expect(spans).toEqual([...ids("A"), ...ids("B")]);
});

test("a header is not lost where a request starts just after it", async () => {
  const line = (text: string) => `${text.padEnd(499)}\n`;
  for (let before = 30; before < 36; before++) {
    const text = line("prose").repeat(before) + line("header") + line("123").repeat(20);
    expect(await found(text, (part) => (part.includes("header") ? part.matchAll(/123/g) : []))).toHaveLength(20);
  }
});

test.each([" ", "\n", "\r"])("no cut parts a number, between words parted by %j", async (gap) => {
  const text = `${"😀word".repeat(9)}${gap}13800138000${gap}`.repeat(1000);
  expect(await found(text, (part) => part.matchAll(/\d{11}/g))).toEqual(Array(1000).fill("13800138000"));
});

test("a text that fits is sent whole", async () => {
  const text = `"${"a\n".repeat(9999)}"`;
  expect(await found(text, (part) => part.matchAll(/[^]+/g))).toEqual([text]);
});

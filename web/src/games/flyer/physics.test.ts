import { expect, test } from "vitest";
import { simulate, TAKE_OFF } from "./physics";
import vectors from "./vectors.jsonl?raw";

const cases: { name: string; gaps: number[]; keys: string; path: unknown[] }[] = vectors
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(cases)("every tick is as in the Python rules: $name", ({ gaps, keys, path }) => {
  const flown = simulate(TAKE_OFF, keys, gaps);
  expect(flown.map(({ tick, y, v, cooldown, score, cause }) => [tick, y, v, cooldown, score, cause])).toEqual(path);
});

import { expect, test } from "vitest";
import vectors from "./vectors.jsonl?raw";
import { groundOf, walk, type Move, type Point } from "./walk";

interface Stroll {
  from: Point;
  legs: [Move, ticks: number, end: Point][];
}

const cases: { map: string; rows: string[]; cleared: number[]; strolls: Stroll[] }[] = vectors
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(cases)("every leg ends as in the Python rules: $map", ({ rows, cleared, strolls }) => {
  const fits = groundOf(rows, cleared);
  for (const { from, legs } of strolls) {
    let at = from;
    for (const [move, ticks, end] of legs) {
      for (let tick = 0; tick < ticks; tick++) at = walk(fits, at, move);
      expect(at).toEqual(end);
    }
  }
});

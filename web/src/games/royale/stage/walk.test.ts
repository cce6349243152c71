import { expect, test } from "vitest";
import vectors from "./vectors.jsonl?raw";
import { collisionTest, walk, type Move, type Point } from "./walk";

interface WalkCase {
  from: Point;
  legs: [Move, ticks: number, end: Point][];
}

const cases: { map: string; rows: string[]; cleared: number[]; strolls: WalkCase[] }[] = vectors
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(cases)("every leg ends as in the Python rules: $map", ({ rows, cleared, strolls }) => {
  const canStand = collisionTest(rows, cleared);
  for (const { from, legs } of strolls) {
    let at = from;
    for (const [move, ticks, end] of legs) {
      for (let tick = 0; tick < ticks; tick++) at = walk(canStand, at, move);
      expect(at).toEqual(end);
    }
  }
});

import { expect, test } from "vitest";
import { idsWithinLimits } from "./limits";

const matches = (first: number, count: number, seats: number, steps: number) =>
  Array.from({ length: count }, (_, index) => ({
    id: first + index,
    result: { places: Array<number>(seats).fill(1), scores: [], causes: [], steps },
  }));

test("long matches give way to each other, and not the short ones to them", () => {
  expect(idsWithinLimits([...matches(1, 2, 2, 225), ...matches(3, 8, 10, 4000)])).toEqual([10, 9, 8, 7, 6, 2, 1]);
});

test("the newest hundred are kept, each once", () => {
  const kept = idsWithinLimits([...matches(1, 120, 2, 30), ...matches(110, 11, 2, 30)]);
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([100, 120, 21]);
});

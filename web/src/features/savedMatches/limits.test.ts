/** Tests of the limits on saved matches. */
import { expect, test } from "vitest";
import { idsWithinLimits } from "./limits";

const matches = (first: number, count: number, seats: number, steps: number) =>
  Array.from({ length: count }, (_, index) => ({
    id: first + index,
    result: { places: Array<number>(seats).fill(1), scores: [], causes: [], steps },
  }));

test("long matches displace only other long ones", () => {
  expect(idsWithinLimits([...matches(1, 2, 2, 225), ...matches(3, 8, 10, 4000)])).toEqual([10, 9, 8, 7, 6, 2, 1]);
});

test("the newest hundred are saved, each once", () => {
  const saved = idsWithinLimits([...matches(1, 120, 2, 30), ...matches(110, 11, 2, 30)]);
  expect([saved.length, saved[0], saved.at(-1)]).toEqual([100, 120, 21]);
});

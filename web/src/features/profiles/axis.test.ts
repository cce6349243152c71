/** Tests of choosing axis ticks. */
import { expect, test } from "vitest";
import { axisTicks } from "./axis";

test.each([
  [1497, 1512, [1495, 1500, 1505, 1510, 1515]],
  [-30, 1500, [-500, 0, 500, 1000, 1500]],
  [1500, 1500, [1500, 1501]],
])("%i to %i", (low, high, ticks) => {
  expect(axisTicks(low, high)).toEqual(ticks);
});

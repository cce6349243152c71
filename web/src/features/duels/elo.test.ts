/** Tests of formatting Elo differences. */
import { expect, test } from "vitest";
import { formatElo, verdictOf } from "./elo";

test("figures are rounded and signed", () => {
  expect(formatElo({ difference: -0.2, low: -70.6, high: 70.2 })).toEqual({
    difference: "0",
    interval: "between",
    low: "−71",
    high: "+70",
  });
});

test.each([
  [12, null, "stronger"],
  [null, -12, "weaker"],
  [-70, 70, "unclear"],
  [null, null, "unclear"],
])("an interval from %s to %s is %s", (low, high, verdict) => {
  expect(verdictOf({ difference: null, low, high })).toBe(verdict);
});

test("a clean sweep has no difference, and no bound on its own side", () => {
  const won = formatElo({ difference: null, low: 12, high: null });
  const lost = formatElo({ difference: null, low: null, high: -12 });
  expect(won).toMatchObject({ difference: "—", interval: "atLeast", low: "+12" });
  expect(lost).toMatchObject({ difference: "—", interval: "atMost", high: "−12" });
});

import { expect, test } from "vitest";
import { Troupe } from "./troupe";
import type { FormationView } from "./view";

const at = (x: number): FormationView => ({ units: [[x, 40, null, null], null], winner: null });

test("a figure walks to its unit without overshooting, and then rests", () => {
  const troupe = new Troupe();
  expect(troupe.follow(at(0), 0)).toBe(false);
  const path = [];
  while (troupe.follow(at(10), 0.3)) path.push(troupe.walkers.get(0)?.x ?? NaN);
  expect(path.length).toBeGreaterThan(10);
  expect(path).toEqual([...path].sort((a, b) => a - b));
  expect(Math.max(...path)).toBeLessThan(10);
  expect(troupe.walkers.get(0)).toMatchObject({ x: 10, y: 40, pace: 0 });
});

test("after a reset it is in place at once", () => {
  const troupe = new Troupe();
  troupe.follow(at(0), 0);
  troupe.reset();
  expect(troupe.follow(at(500), 0)).toBe(false);
  expect(troupe.walkers.get(0)?.x).toBe(500);
});

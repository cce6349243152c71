import { expect, test } from "vitest";
import type { FormationView } from "./view";
import { WalkAnimator } from "./walkAnimator";

const at = (x: number): FormationView => ({ units: [[x, 40, null, null], null], winner: null });

test("a figure walks to its unit without overshooting, and then rests", () => {
  const animator = new WalkAnimator();
  expect(animator.advance(at(0), 0)).toBe(false);
  const path = [];
  while (animator.advance(at(10), 0.3)) path.push(animator.walkers.get(0)?.x ?? NaN);
  expect(path.length).toBeGreaterThan(10);
  expect(path).toEqual([...path].sort((a, b) => a - b));
  expect(Math.max(...path)).toBeLessThan(10);
  expect(animator.walkers.get(0)).toMatchObject({ x: 10, y: 40, pace: 0 });
});

test("after a reset it is in place at once", () => {
  const animator = new WalkAnimator();
  animator.advance(at(0), 0);
  animator.reset();
  expect(animator.advance(at(500), 0)).toBe(false);
  expect(animator.walkers.get(0)?.x).toBe(500);
});

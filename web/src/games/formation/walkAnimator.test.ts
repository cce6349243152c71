import { expect, test } from "vitest";
import { MIN_DISTANCE } from "./spacing";
import type { FormationScene, FormationView, Unit } from "./view";
import { WalkAnimator } from "./walkAnimator";

const scene: FormationScene = { width: 1200, height: 900, figure: 100, corpse_ticks: 20, units: [] };
const at = (x: number): FormationView => ({ units: [[x, 40, null, null], null], winner: null });

test("a figure walks to its unit without overshooting, and then rests", () => {
  const animator = new WalkAnimator();
  expect(animator.advance(scene, at(0), 0)).toBe(false);
  const path = [];
  while (animator.advance(scene, at(10), 0.3)) path.push(animator.walkers.get(0)?.x ?? NaN);
  expect(path.length).toBeGreaterThan(10);
  expect(path).toEqual([...path].sort((a, b) => a - b));
  expect(Math.max(...path)).toBeLessThan(10);
  expect(animator.walkers.get(0)).toMatchObject({ x: 10, y: 40, pace: 0 });
});

test("after a reset it is in place at once", () => {
  const animator = new WalkAnimator();
  animator.advance(scene, at(0), 0);
  animator.reset();
  expect(animator.advance(scene, at(500), 0)).toBe(false);
  expect(animator.walkers.get(0)?.x).toBe(500);
});

const crowd = (count: number, x: number, y: number): FormationView => ({
  units: Array.from({ length: count }, (): Unit => [x, y, 9, null]),
  winner: null,
});

test.each([
  [2, 500, 400],
  [8, 500, 400],
  [8, 0, 0],
  [8, 1100, 800],
])("%i units at (%i, %i) are drawn apart, near that place and on the field", (count, x, y) => {
  const animator = new WalkAnimator();
  expect(animator.advance(scene, crowd(count, x, y), 0)).toBe(false);
  const figures = [...animator.walkers.values()];
  expect(figures).toHaveLength(count);
  for (const [index, one] of figures.entries()) {
    expect(one.x >= 0 && one.x <= 1100 && one.y >= 0 && one.y <= 800).toBe(true);
    expect(Math.hypot(one.x - x, one.y - y)).toBeLessThan(4 * MIN_DISTANCE);
    for (const other of figures.slice(index + 1))
      expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThan(MIN_DISTANCE - 2);
  }
});

test("a figure of a crowd falls where it was drawn", () => {
  const animator = new WalkAnimator();
  animator.advance(scene, crowd(2, 500, 400), 0);
  const { x, y } = animator.walkers.get(0) ?? {};
  const fallen = crowd(2, 500, 400);
  fallen.units[0] = [500, 400, 9, 0];
  animator.advance(scene, fallen, 100);
  expect(animator.walkers.get(0)?.x).toBeCloseTo(x ?? NaN);
  expect(animator.walkers.get(0)?.y).toBeCloseTo(y ?? NaN);
});

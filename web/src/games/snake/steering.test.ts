import { expect, test } from "vitest";
import { directionOfKey, directionOfSwipe, shouldSteer } from "./steering";

const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3] as const;

test("arrows and WASD steer, and no other key", () => {
  expect(["KeyW", "ArrowRight", "KeyS", "KeyA", "KeyQ"].map(directionOfKey)).toEqual([
    UP,
    RIGHT,
    DOWN,
    LEFT,
    undefined,
  ]);
});

test("a swipe follows its longer axis, once it is long enough", () => {
  expect(directionOfSwipe(5, 5)).toBeUndefined();
  expect(directionOfSwipe(-40, 20)).toBe(LEFT);
  expect(directionOfSwipe(20, -40)).toBe(UP);
});

test("the reverse is ignored, but the first move may go any way", () => {
  expect(shouldSteer(DOWN, false, UP, null)).toBe(false);
  expect(shouldSteer(DOWN, false, undefined, null)).toBe(true);
});

test("a later tap replaces the pending move, but never repeats it", () => {
  expect(shouldSteer(LEFT, false, UP, RIGHT)).toBe(true);
  expect(shouldSteer(RIGHT, false, UP, RIGHT)).toBe(false);
});

test("a held key fills an empty turn and overrides nothing", () => {
  expect(shouldSteer(UP, true, UP, null)).toBe(true);
  expect(shouldSteer(RIGHT, true, UP, UP)).toBe(false);
});

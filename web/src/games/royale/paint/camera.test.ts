import { expect, test } from "vitest";
import { nextTick, shallowRef } from "vue";
import { COLUMNS, ROWS, TILE, type RoyaleView } from "../view";
import { centreOn, nextVisibleHero, tilePixelsFor, pickTarget } from "./camera";
import { useCameraTarget } from "./cameraTarget";

const LONGEST_ATTACK = 3000;

/** Builds a view with each seat's hero at the given x. A seat with no x is out. */
function viewOf(across: (number | undefined)[], rest: Partial<RoyaleView> = {}) {
  const heroes = across.flatMap((x, seat) => (x === undefined ? [] : [[seat, x, 2000]]));
  return { heroes, places: across.map((x) => (x === undefined ? 2 : 0)), feed: [], ...rest } as RoyaleView;
}

test.each([
  [360, 640],
  [640, 360],
  [2560, 1440],
])("at %i by %i a player sees all the ground that an attack can reach", (width, height) => {
  const unitsPerPixel = TILE / tilePixelsFor(width, height, "player");
  for (const [pixels, tiles] of [
    [width, COLUMNS],
    [height, ROWS],
  ] as const) {
    const [span, first, last] = [pixels * unitsPerPixel, 3 * TILE, (tiles - 3) * TILE];
    for (let hero = first; hero < last; hero += 250) {
      const centre = centreOn(hero, span, tiles, "player");
      expect(centre - span / 2).toBeLessThanOrEqual(Math.max(first, hero - LONGEST_ATTACK));
      expect(centre + span / 2).toBeGreaterThanOrEqual(Math.min(last, hero + LONGEST_ATTACK));
    }
  }
});

test("on a phone on its side, a hero at the shore is clear of the sticks and most of the screen is ground", () => {
  const pixelsPerUnit = tilePixelsFor(740, 360, "player") / TILE;
  const [span, hero] = [740 / pixelsPerUnit, 3 * TILE];
  const fromLeft = (hero - centreOn(hero, span, COLUMNS, "player") + span / 2) * pixelsPerUnit;
  expect(fromLeft).toBeGreaterThan(160);
  expect(fromLeft).toBeLessThan(740 * 0.3);
});

test("a spectator is shown the victor, or else a fight", () => {
  const across = [undefined, 1000, 5000, 5500];
  expect(pickTarget(viewOf(across, { feed: [[0, "shot", 1]] }), 0)).toBe(1);
  expect(pickTarget(viewOf(across), 0)).toBe(2);
  expect(pickTarget(viewOf([undefined, 1000]))).toBe(1);
  expect(pickTarget(viewOf([]))).toBeUndefined();
});

test("switching goes round the visible heroes", () => {
  const view = viewOf([1000, undefined, 2000, 3000]);
  expect([0, 2, 3].map((from) => nextVisibleHero(view, from, 1))).toEqual([2, 3, 0]);
  expect([0, 2, 3].map((from) => nextVisibleHero(view, from, -1))).toEqual([3, 0, 2]);
});

test("the camera lingers on a fallen hero, moves on, and returns when a replay is wound back", async () => {
  const frame = shallowRef({ step: 10, view: viewOf([1000, 2000, 9000]) });
  const { followed } = useCameraTarget(
    () => frame.value.view,
    () => frame.value.step,
    () => 2,
  );
  const followedAt = async (step: number, own?: number) => {
    frame.value = { step, view: viewOf([1000, 2000, own]) };
    await nextTick();
    return followed.value;
  };
  expect([await followedAt(11), await followedAt(60), await followedAt(5, 9000)]).toEqual([2, 0, 2]);
});

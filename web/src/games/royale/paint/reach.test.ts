import { expect, test } from "vitest";
import { BODY, COLUMNS, FLOOR, ROWS, tileAt, WALL } from "../view";
import { isPoisoned, ticksToPoison } from "./poison";
import { freeDistance, inBounds } from "./reach";

test("a wall cuts a preview short, and stops a body that a shot would pass", () => {
  const tiles = Array<string>(COLUMNS * ROWS).fill(FLOOR);
  tiles[tileAt(3000, 3000)] = WALL;
  expect(freeDistance(tiles, 2000, 3150, 0, 3000)).toBe(975);
  expect(freeDistance(tiles, 2000, 2950, 0, 3000)).toBe(3000);
  expect(freeDistance(tiles, 2000, 2950, 0, 3000, BODY)).toBe(900);
});

test("a leap may end on the first unit of ground and the last", () => {
  expect([inBounds(900, 900), inBounds(14099, 11099)]).toEqual([true, true]);
  expect([inBounds(899, 900), inBounds(900, 899), inBounds(14100, 900), inBounds(900, 11100)]).not.toContain(true);
});

test("the poison is announced only when it will take ground", () => {
  expect([ticksToPoison(1, 399), ticksToPoison(3, 1199), ticksToPoison(4, 1200)]).toEqual([801, 1, 400]);
  expect(ticksToPoison(20, 7600)).toBe(Infinity);
  expect([isPoisoned(4, 1199, 5000), isPoisoned(4, 1200, 5000), isPoisoned(4, 13800, 5000)]).toEqual([
    true,
    false,
    true,
  ]);
});

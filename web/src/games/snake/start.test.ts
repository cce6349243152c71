/** Tests that the browser draws the maps that the Python rules do. */
import { expect, test } from "vitest";
import maps from "./maps.json";
import { drawMap } from "./start";

test.each(Object.entries(maps))("the map of seed %s", (seed, digits) => {
  expect(drawMap(Number(seed))).toBe(digits);
});

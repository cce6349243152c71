import { expect, test } from "vitest";
import type { RoyaleScene, RoyaleView } from "../view";
import { soundsBetween } from "./soundEvents";

const scene = { characters: ["tamer", "scatter", "dasher"] } as RoyaleScene;
const quiet: RoyaleView = {
  poison: 1,
  heroes: [[0, 3000, 3000, 0, 4400, 4400, 0, 0, 0, -1]],
  pets: [],
  shots: [],
  cubes: [],
  cracked: [],
  cleared: [],
  events: [],
  feed: [],
  places: [0, 0, 0],
};

test("a shot is heard once, from its side, and less with distance", () => {
  const now: RoyaleView = {
    ...quiet,
    shots: [
      [0, 2, 6000, 3000, 0, 0],
      [1, 1, 2000, 3000, 0, 0],
      [2, 2, 12000, 3000, 0, 0],
    ],
  };
  const heard = soundsBetween(quiet, now, scene, 0).map(({ effect, pan }) => [effect, Math.sign(pan)]);
  expect(heard).toEqual([
    ["scatterAttack", -1],
    ["dasherAttack", 1],
  ]);
  expect(soundsBetween(now, now, scene, 0)).toEqual([]);
});

test("a kill is heard once, and only by whoever made it", () => {
  const now: RoyaleView = { ...quiet, feed: [[1, "shot", 0]], places: [0, 3, 0] };
  expect(soundsBetween(quiet, now, scene, 0).map(({ effect }) => effect)).toEqual(["kill"]);
  expect(soundsBetween(now, now, scene, 0)).toEqual([]);
  expect(soundsBetween(quiet, now, scene, 2)).toEqual([]);
});

import { expect, test } from "vitest";
import type { RoyaleScene, RoyaleView } from "../view";
import { autoAim } from "./autoAim";

const scene = { tiles: ["..o".padEnd(50, ".")] } as RoyaleScene;
const [RIGHT, DOWN] = [0, 180];

test.each([
  ["an enemy in reach, before a nearer crate", 900, [], DOWN],
  ["a crate in reach, before an enemy beyond it", 5000, [], RIGHT],
  ["a far enemy, once the crate is gone", 5000, [2], DOWN],
])("a tap aims at %s", (_, enemyY, cleared, angle) => {
  const heroes = [
    [0, 150, 150],
    [1, 150, enemyY],
  ];
  const view = { heroes, pets: [[0, 100, 150]], cleared } as unknown as RoyaleView;
  expect(autoAim(scene, view, 0, [150, 150], 1000)).toBe(angle);
});

import { expect, test } from "vitest";
import { spacedOut } from "./graphMarks";
import type { JudgedMove } from "./review";

const move = (step: number, mistake: string | null, seat = 0) => ({ step, seat, choice: { mistake } }) as JudgedMove;

test("of close mistakes on one edge, the decisive one or else the worst keeps its sign", () => {
  const [decisive, blunder, opposite, apart] = [
    move(30, null),
    move(11, "blunder"),
    move(11, "mistake", 1),
    move(15, "inaccuracy"),
  ];
  const all = [move(10, "mistake"), blunder, opposite, move(14, "inaccuracy"), apart, move(29, "blunder"), decisive];
  expect(spacedOut(all, decisive, 4)).toEqual([decisive, blunder, opposite, apart]);
  expect(spacedOut(all, decisive, 1)).toHaveLength(all.length);
});

import { expect, test } from "vitest";
import type { RatedMove } from "@/games/analysis";
import { rank } from "./mergedRatings";

const rated = (action: number, chance: number, proof: RatedMove["proof"] = null): RatedMove => ({
  action,
  chance,
  proof,
  line: [],
  mistake: null,
});
const shown = (...given: Parameters<typeof rank>) =>
  rank(...given).map(({ action, chance, best }) => [action, chance, best]);

test("the move that the sentence names is the board's best, at the sentence's value", () => {
  expect(shown([rated(0, 0.53), rated(1, 0.52), rated(2, 0.3)], rated(1, 0.51))).toEqual([
    [1, 0.51, true],
    [0, 0.51, false],
    [2, 0.3, false],
  ]);
});

test("with no sentence, every move that ties for the top is best", () => {
  expect(shown([rated(0, 0.5), rated(1, 0.5), rated(2, 0.4)]).map(([, , best]) => best)).toEqual([true, true, false]);
});

test("a proof overrules the named move", () => {
  expect(shown([rated(0, 1, "win"), rated(1, 0.9)], rated(1, 0.9))[0]).toEqual([0, 1, true]);
  expect(shown([rated(0, 0.2), rated(1, 0, "loss")], rated(1, 0.4))).toEqual([
    [0, 0.2, true],
    [1, 0, false],
  ]);
});

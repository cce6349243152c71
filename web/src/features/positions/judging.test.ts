import { expect, test } from "vitest";
import type { Choice } from "@/features/analysis/engine";
import type { Mistake, RatedMove } from "@/games/analysis";
import { rightMoves, worstMistakes } from "./judging";

function rated(action: RatedMove["action"], chance: number, mistake: Mistake | null = null): RatedMove {
  return { action, chance, mistake, proof: chance ? null : "loss", line: [] };
}
const choice = (played: RatedMove, best: RatedMove): Choice => ({ mistake: played.mistake, played, best });

test("the right moves are those with no mistake, and there are none where every move loses", () => {
  expect(rightMoves([rated(1, 0.6), rated(0, 0.55), rated(2, 0.45, "inaccuracy"), rated(3, 0, "blunder")])).toEqual([
    1, 0,
  ]);
  expect(rightMoves([rated(1, 0), rated(0, 0)])).toEqual([]);
});

test("the blamed move is never right, even if the ratings like it best", () => {
  const blamed = choice(rated([7, 7], 0, "blunder"), rated([7, 8], 0.4));
  expect(rightMoves([rated([7, 7], 0.7), rated([6, 6], 0.65)], blamed)).toEqual([
    [6, 6],
    [7, 8],
  ]);
  expect(rightMoves([rated([7, 7], 0.7), rated([7, 8], 0, "blunder")], blamed)).toEqual([]);
});

test("what the match's analysis has proven holds, even where it blames no move", () => {
  const ratings = [rated(0, 0.3), rated(1, 0.28), rated(2, 0.1, "mistake")];
  expect(rightMoves(ratings, choice(rated(0, 0), rated(0, 0)))).toEqual([]);
  expect(rightMoves(ratings, choice(rated(0, 0), rated(1, 0.02)))).toEqual([1]);
  const win: RatedMove = { ...rated(2, 1), proof: "win" };
  expect(rightMoves(ratings, choice(win, win))).toContain(2);
});

test("a match gives the move that lost it, and then the seat's costliest mistakes", () => {
  const best = rated(0, 0.9);
  const played = [
    rated(1, 0.6, "blunder"),
    rated(1, 0.1, "blunder"),
    rated(1, 0.7, "mistake"),
    rated(1, 0.8, "inaccuracy"),
    rated(1, 0.75, "inaccuracy"),
  ];
  const steps = played.map((each, index) => ({
    step: index + 1,
    chance: 0.5,
    winner: null,
    seats: [null, choice(each, best)],
  }));
  const analysis = { steps, decisive: { step: 4, seat: 1, played: 1, better: 0 } };
  expect(worstMistakes(analysis, 1).map(({ step }) => step)).toEqual([4, 2, 1]);
  expect(worstMistakes(analysis, 0)).toEqual([]);
});

/** Chooses the mistakes whose signs have room on the graph. */
import type { JudgedMove } from "./review";

const WORST_FIRST = ["blunder", "mistake", "inaccuracy"];

/** Keep the decisive move and then the worst mistakes, so that no two of one seat are under `gap` steps apart. */
export function spacedOut(mistakes: JudgedMove[], decisive: JudgedMove | undefined, gap: number) {
  const rank = (move: JudgedMove) =>
    move === decisive ? -1 : WORST_FIRST.indexOf(move.choice.mistake ?? "inaccuracy");
  const kept: JudgedMove[] = [];
  for (const move of mistakes.toSorted((one, other) => rank(one) - rank(other))) {
    if (!kept.some(({ seat, step }) => seat === move.seat && Math.abs(step - move.step) < gap)) kept.push(move);
  }
  return kept;
}

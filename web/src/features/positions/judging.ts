/** Decides which moves are a bot's worst, and which count as right in their place. */
import type { Analysis, Choice } from "@/features/analysis/engine";
import type { Action, RatedMove } from "@/games/analysis";
import type { Schemas } from "@/shared/api/types";

const MISTAKES_PER_MATCH = 3;

export interface FoundMistake {
  step: number;
  choice: Choice;
  /** Whether this move lost the match. */
  decisive: boolean;
}

export const sameAction = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

const cost = ({ choice }: FoundMistake) => choice.best.chance - choice.played.chance;

/** Order mistakes: those that lost a match first, and then by the chance that they gave away. */
export const worstFirst = (one: FoundMistake, other: FoundMistake) =>
  Number(other.decisive) - Number(one.decisive) || cost(other) - cost(one);

/** Return a seat's worst moves in a match. Inaccuracies are left out, unless one lost the match. */
export function worstMistakes({ steps, decisive }: Analysis, seat: number): FoundMistake[] {
  return steps
    .flatMap(({ step, seats }) => {
      const choice = seats[seat];
      const lostTheMatch = decisive?.seat === seat && decisive.step === step;
      if (!choice?.mistake || (choice.mistake === "inaccuracy" && !lostTheMatch)) return [];
      return { step, choice, decisive: lostTheMatch };
    })
    .sort(worstFirst)
    .slice(0, MISTAKES_PER_MATCH);
}

/**
 * Return the moves that count as right, best first. There are none if every move loses.
 * `played` is the match's own move here. Its analysis knew how the match went on, so where that blames the move, the
 * move is never right and the one named in its place is, unless the ratings prove that it loses too.
 */
export function rightMoves(ratings: RatedMove[], played?: Choice | null): Action[] {
  const right = ratings.filter(({ mistake, proof }) => !mistake && proof !== "loss").map(({ action }) => action);
  if (!played?.mistake) return right;
  const better = played.best.action;
  const loses = ratings.some(({ action, proof }) => sameAction(action, better) && proof === "loss");
  if (better !== null && !loses && !right.some((action) => sameAction(action, better))) right.push(better);
  return right.filter((action) => !sameAction(action, played.played.action));
}

/** Return the move that a choice blames, if it is a move on the board. */
export const blamedMove = (choice?: Choice | null) =>
  choice?.mistake && choice.played.action !== "resign" ? choice.played.action : null;

/** Return how a position's result differs from that of the version before. */
export function changeOf({ check, previous }: Schemas["KeptPosition"]) {
  if (!check || !previous || (check.verdict === "right") === (previous.verdict === "right")) return undefined;
  return check.verdict === "right" ? "nowRight" : "broke";
}

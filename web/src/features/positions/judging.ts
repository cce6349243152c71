/** Decides which moves are a bot's worst, and which count as right in their place. */
import type { Analysis, Choice } from "@/features/analysis/engine";
import { same, type Action, type RatedMove } from "@/games/analysis";
import type { Schemas } from "@/shared/api/types";

const MISTAKES_PER_MATCH = 3;

export interface FoundMistake {
  step: number;
  choice: Choice;
  /** Whether this move lost the match. */
  decisive: boolean;
}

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
 * `choice` is the analysis of the match's own move here. It knew how the match went on, so its proofs hold, a move that
 * it blames is never right, and the one named in its place is, unless the ratings prove that it loses too.
 */
export function rightMoves(ratings: RatedMove[], choice?: Choice | null): Action[] {
  const right = ratings.filter(({ mistake, proof }) => !mistake && proof !== "loss").map(({ action }) => action);
  if (!choice) return right;
  const { mistake, played, best } = choice;
  if (best.proof === "loss") return [];
  const playedBadly = mistake || played.proof === "loss";
  const loses = ratings.some(({ action, proof }) => same(action, best.action) && proof === "loss");
  const vouchedFor = (playedBadly || best.proof === "win") && best.action !== null && !loses;
  if (vouchedFor && !right.some((action) => same(action, best.action))) right.push(best.action);
  return right.filter((action) => !(playedBadly && same(action, played.action)));
}

/** Return the move that a choice blames, if it is a move on the board. */
export const blamedMove = (choice?: Choice | null) =>
  choice?.mistake && choice.played.action !== "resign" ? choice.played.action : null;

/** Return how a position's result differs from that of the version before. */
export function changeOf({ check, previous }: Schemas["KeptPosition"]) {
  if (!check || !previous || (check.verdict === "right") === (previous.verdict === "right")) return undefined;
  return check.verdict === "right" ? "nowRight" : "broke";
}

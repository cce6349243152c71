/** Puts the engine's judgement of a move into words. */
import type { GameAnalysis, Rating } from "@/games/analysis";
import type { Choice } from "./engine";
import { msg } from "./messages";

/** A chance in per cent. Only a proof gives 0 or 100. */
export const percent = ({ chance, proof }: Pick<Rating, "chance" | "proof">) =>
  proof ? Math.round(chance * 100) : Math.max(1, Math.min(99, Math.round(chance * 100)));

export interface Judged {
  game: GameAnalysis;
  step: number;
  choice: Pick<Choice, "played" | "best">;
  /** Who moved. Leave it out where that is clear. */
  name?: string;
  /** Why their bot made no move, in words. */
  fault?: string;
}

function whatHappened({ game, choice: { played, best }, fault }: Judged) {
  if (played.action === "resign") return msg("verdict.resigned");
  if (played.action === null) return msg(fault ? "verdict.fault" : "verdict.noMove", { fault });
  const move = game.nameMove(played.action);
  const count = played.line.length;
  if (played.proof === "loss") return msg(count === 1 ? "verdict.atOnce" : "verdict.forced", { move, count });
  if (best.proof === "win") return msg("verdict.missedWin", { move });
  return msg("verdict.fell", { move, from: percent(best), to: percent(played) });
}

/** The least chance at which a move is said to hold. */
const HOLDS = 0.35;

function whatWasBetter({ game, choice: { played, best } }: Judged) {
  if (best.proof === "loss") return msg("verdict.lost");
  // A player who resigned out of turn had no move to make.
  const named = best.action === null ? msg("verdict.playingOn") : game.nameMove(best.action);
  const move = named.replace(/^./, (first) => first.toUpperCase());
  const count = best.line.length;
  if (best.proof === "win") return msg(count === 1 ? "verdict.winsAtOnce" : "verdict.wins", { move, count });
  if (best.proof === "draw") return msg("verdict.draws", { move });
  if (played.proof !== "loss") return msg("verdict.better", { move });
  return msg(best.chance >= HOLDS ? "verdict.held" : "verdict.possible", { move, chance: percent(best) });
}

/** Describe a bad move, as in "Step 41: left lost by force in 9. Up held, at an estimated 48%." */
export function describeMistake(judged: Judged) {
  const { step, name } = judged;
  return msg(name ? "verdict.named" : "verdict.whole", {
    step,
    name,
    what: whatHappened(judged),
    instead: whatWasBetter(judged),
  });
}

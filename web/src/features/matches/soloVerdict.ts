/** Words the result of a one-seat match. */
import type { GameClient } from "@/games/interface";
import type { Schemas } from "@/shared/api/types";
import { msg } from "./messages";

/** Describe how a one-seat match came out, since nobody wins it. */
export const soloVerdict = (result: Schemas["Result"], game?: GameClient) =>
  game?.describeResult?.(result) ?? msg("score", { score: result.scores[0] });

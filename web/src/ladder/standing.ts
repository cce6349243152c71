import { problemOf } from "@/api/refusal";
import type { Schemas } from "@/api/types";

export const playedBy = ({ wins, draws, losses }: Schemas["Standing"]) => wins + draws + losses;

/** Everyone has points from the start, but a score or trophies only once they have played. */
export function unlessUnranked(error: unknown): undefined {
  if (problemOf(error).code !== "not_ranked") throw error;
}

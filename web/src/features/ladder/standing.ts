/** Figures derived from a player's standing. */
import type { Schemas } from "@/shared/api/types";

export const playedBy = ({ wins, draws, losses }: Schemas["Standing"]) => wins + draws + losses;

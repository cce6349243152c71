import type { Schemas } from "@/api/types";

export const playedBy = ({ wins, draws, losses }: Schemas["Standing"]) => wins + draws + losses;

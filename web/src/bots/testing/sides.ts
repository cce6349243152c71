import type { Schemas } from "@/api/types";
import { t } from "@/i18n";
import { contenderOf, type Contender } from "@/matches/contenders";

/** In a test run the author may hold both seats, so a side goes by its bot rather than by its user. */
export function sideOf(player: Schemas["Player"]): Contender {
  const contender = contenderOf(player);
  if (player.house) return contender;
  return { ...contender, userId: undefined, name: player.bot ? contender.role : t("player.you") };
}

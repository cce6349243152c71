import { participantOf, type Participant } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";

/** In a test run the author may hold both seats, so a side goes by its bot rather than by its user. */
export function sideOf(player: Schemas["Player"]): Participant {
  const participant = participantOf(player);
  if (player.house) return participant;
  return { ...participant, userId: undefined, name: player.bot ? participant.role : t("player.you") };
}

/** Names the two sides of a test run. */
import { participantOf, type Participant } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";

/** Describe a side of a test run. It is named after its bot, since the author may hold both seats. */
export function sideOf(player: Schemas["Player"]): Participant {
  const participant = participantOf(player);
  if (player.house) return participant;
  return { ...participant, userId: undefined, name: player.bot ? participant.role : t("player.you") };
}

/** How the report shows a compared bot and a score. */
import { houseName } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";

export type ComparedBot = Schemas["ComparedBot"];

export function nameOf({ house, real_name, username }: ComparedBot) {
  return house ? t("player.houseBot", { level: houseName(house) }) : real_name || username;
}

/** Return what tells apart two people of one name. */
export function detailOf({ house, real_name, student_id, username }: ComparedBot) {
  return house ? t("player.house") : [student_id, real_name && username].filter(Boolean).join(" · ");
}

export const percent = (score: number) => `${Math.round(score * 100)}%`;

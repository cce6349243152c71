import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import { houseName } from "@/matches/contenders";

/** In a game with characters, each house bot is one of them. */
export const houseTitle = (game: GameClient, house: string) =>
  t("player.houseBot", { level: game.nameCharacter?.(house) ?? houseName(house) });

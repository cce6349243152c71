import { userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import type { GameInfo } from "@/games/catalog";

export const useMyBots = (info: GameInfo) =>
  useLoad(async () =>
    userId.value && info.takes_bots
      ? (await reply(api.GET("/api/v1/bots"))).filter((bot) => bot.game === info.name)
      : [],
  );

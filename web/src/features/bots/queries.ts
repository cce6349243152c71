/** Queries about the user's bots that several pages share. */
import { queryOptions, useQuery } from "@tanstack/vue-query";
import { api, unwrap } from "@/shared/api/client";
import type { GameInfo } from "@/shared/api/types";
import { userId } from "@/shared/session";

export const myBotsQuery = queryOptions({ queryKey: ["my-bots"], queryFn: () => unwrap(api.GET("/api/v1/bots")) });

/** The user's bots for one game. The list is empty for a visitor, and for a game that takes no bots. */
export function useMyBots(info: GameInfo) {
  const enabled = !!userId.value && info.takes_bots;
  return useQuery({
    ...myBotsQuery,
    enabled,
    placeholderData: enabled ? undefined : [],
    select: (bots) => bots.filter((bot) => bot.game === info.name),
  }).state;
}

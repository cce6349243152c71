/** Fetches and names league entries. */
import { useQuery } from "@tanstack/vue-query";
import { participantOf } from "@/games/participants";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";

export type Entry = Schemas["Entry"];

/** How often league data is polled, since the server sends no events about it. */
export const LEAGUE_POLL_MS = 4000;

/** The bot's title and version, or a house bot's name. */
export function nameOf({ user, house, bot_id: id, title, version }: Entry): string {
  const participant = participantOf({ user, house, bot: version ? { id, title, version } : null, points: null });
  return house ? participant.name : participant.role;
}

export const fetchEntry = (entry_id: number) =>
  unwrap(api.GET("/api/v1/league/entries/{entry_id}", { params: { path: { entry_id } } }));

export const fetchGames = (entry_id: number) =>
  unwrap(api.GET("/api/v1/league/entries/{entry_id}/games", { params: { path: { entry_id } } }));

export function useOwnEntries() {
  const { state: entries } = useQuery({
    queryKey: ["my-entries"],
    queryFn: () => unwrap(api.GET("/api/v1/league/mine")),
    refetchInterval: ({ state }) => !!state.data?.length && LEAGUE_POLL_MS,
  });
  return entries;
}

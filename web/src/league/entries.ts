import { api, reply } from "@/api/client";
import { poll, useLoad } from "@/api/requests";
import type { Schemas } from "@/api/types";
import { contenderOf } from "@/matches/contenders";

export type Entry = Schemas["Entry"];

/** The league sends no news, so whatever shows it asks again this often. */
export const LEAGUE_POLL_MS = 4000;

/** The bot's title and version, or a house bot's name. */
export function nameOf({ user, house, title, version }: Entry): string {
  const contender = contenderOf({ user, house, bot: version ? { title, version } : null, points: null });
  return house ? contender.name : contender.role;
}

export const fetchEntry = (entry_id: number) =>
  reply(api.GET("/api/v1/league/entries/{entry_id}", { params: { path: { entry_id } } }));

export const fetchGames = (entry_id: number) =>
  reply(api.GET("/api/v1/league/entries/{entry_id}/games", { params: { path: { entry_id } } }));

export function useOwnEntries() {
  const entries = useLoad(() => reply(api.GET("/api/v1/league/mine")));
  poll(entries, LEAGUE_POLL_MS, (own) => own.length > 0);
  return entries;
}

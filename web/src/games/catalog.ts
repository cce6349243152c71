/** The server's list of games, and the loading of each game's client. */
import { queryOptions, useQuery } from "@tanstack/vue-query";
import { computed, effectScope } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { clientError } from "@/shared/api/errors";
import { unlessSilent } from "@/shared/api/liveness";
import { FETCHED_ONCE, queryClient } from "@/shared/api/query";
import type { GameInfo } from "@/shared/api/types";
import type { GameClient } from "./interface";

const clients = import.meta.glob<GameClient>("./*/index.ts", { import: "default" });

export async function loadGame(name: string): Promise<GameClient> {
  const load = clients[`./${name}/index.ts`];
  if (!load) throw clientError("state.unexpected");
  return unlessSilent(load());
}

/** The server's games. The first is the default game. */
export const gamesQuery = queryOptions({
  queryKey: ["games"],
  queryFn: () => unwrap(api.GET("/api/v1/games")),
  ...FETCHED_ONCE,
});

export const loadGames = () => queryClient.query(gamesQuery);

const cached = effectScope(true).run(() => useQuery({ ...gamesQuery, enabled: false }, queryClient).data);

/** The server's games, for code that cannot wait. It is empty until they have been loaded. */
export const games = computed(() => cached?.value ?? []);

/** Find the named game, or the default game if there is no name. */
export const findGame = (among: GameInfo[], name?: string) =>
  among.find((each) => name === undefined || each.name === name);

/** Load the server's description of a game. Throws if there is none, or if the page does not offer that game. */
export async function loadInfo(name?: string, offered: (info: GameInfo) => boolean = () => true) {
  const info = findGame(await loadGames(), name);
  if (!info || !offered(info)) throw clientError("state.noSuchGame");
  return info;
}

export type LoadedGame = Awaited<ReturnType<typeof loadGamePage>>;

/** Load what a game's own page needs: its description, its client and a demo replay. */
export async function loadGamePage(name?: string) {
  const info = await loadInfo(name);
  const [game, showcase] = await Promise.all([
    loadGame(info.name),
    unwrap(api.GET("/api/v1/showcase", { params: { query: { game: info.name } } })),
  ]);
  return { info, game, showcase };
}

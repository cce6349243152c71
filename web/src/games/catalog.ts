import { api, reply } from "@/api/client";
import { refusal } from "@/api/refusal";
import type { GameClient } from "./interface";

const clients = import.meta.glob<GameClient>("./*/index.ts", { import: "default" });

export async function loadGame(name: string): Promise<GameClient> {
  const load = clients[`./${name}/index.ts`];
  if (!load) throw refusal("state.unexpected");
  return load();
}

async function fetchFrontInfo() {
  const [info] = await reply(api.GET("/api/v1/games"));
  if (!info) throw refusal("state.unexpected");
  return info;
}

/** The game of the Play page and of new bots: the first that the server lists. */
export async function loadFrontGame() {
  const info = await fetchFrontInfo();
  return { info, game: await loadGame(info.name) };
}

export type FrontDoor = Awaited<ReturnType<typeof loadFrontDoor>>;

export async function loadFrontDoor() {
  const info = await fetchFrontInfo();
  const [game, showcase] = await Promise.all([
    loadGame(info.name),
    reply(api.GET("/api/v1/showcase", { params: { query: { game: info.name } } })),
  ]);
  return { info, game, showcase };
}

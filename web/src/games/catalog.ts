import { api, reply } from "@/api/client";
import { refusal } from "@/api/refusal";
import type { Schemas } from "@/api/types";
import type { GameCard, GameClient } from "./interface";

export type GameInfo = Schemas["GameInfo"];

const clients = import.meta.glob<GameClient>("./*/index.ts", { import: "default" });
const cards = import.meta.glob<GameCard>("./*/card.ts", { import: "default", eager: true });

/** A game that this client cannot draw goes by the server's name for it. */
export const cardOf = (name: string): GameCard =>
  cards[`./${name}/card.ts`] ?? { title: () => name, Emblem: () => null };

/** For a house bot that is a game's own, such as one of its characters. */
export const nameOwnHouse = (name: string) =>
  Object.values(cards)
    .map((card) => card.nameHouse?.(name))
    .find(Boolean);

export async function loadGame(name: string): Promise<GameClient> {
  const load = clients[`./${name}/index.ts`];
  if (!load) throw refusal("state.unexpected");
  return load();
}

let games: Promise<GameInfo[]> | undefined;

/** The front door comes first. Only a failure is asked for again. */
export function loadGames() {
  return (games ??= reply(api.GET("/api/v1/games")).catch((error: unknown) => {
    games = undefined;
    throw error;
  }));
}

/** With no name, the front door's. A game that the page does not offer is refused. */
export async function loadInfo(name?: string, offered: (info: GameInfo) => boolean = () => true) {
  const info = (await loadGames()).find((each) => name === undefined || each.name === name);
  if (!info || !offered(info)) throw refusal("state.noSuchGame");
  return info;
}

export type Door = Awaited<ReturnType<typeof loadDoor>>;

/** What a game's own page needs. */
export async function loadDoor(name?: string) {
  const info = await loadInfo(name);
  const [game, showcase] = await Promise.all([
    loadGame(info.name),
    reply(api.GET("/api/v1/showcase", { params: { query: { game: info.name } } })),
  ]);
  return { info, game, showcase };
}

/** The addresses at which games are played. */
import { computed, reactive, shallowRef } from "vue";
import type { Schemas } from "@/api/types";
import { loadGames } from "@/games/catalog";
import type { Sitting } from "./sitting";
import { awaitedId, table } from "./table";

/** Empty until `learnGames` has answered. */
export const games = shallowRef<Schemas["GameInfo"][]>([]);
export const learnGames = async () => (games.value = await loadGames());

/** Trophies are earned in any match, though only one from the queue is rated. */
export const earnsTrophies = (game?: string) => games.value.find(({ name }) => name === game)?.ranking === "trophies";

export const gamePath = (name: string) => (name === games.value[0]?.name ? "/" : `/games/${name}`);
export const roomPath = (code: string) => `/rooms/${code}`;

/** A match outlives its room, and then goes on at its game's page. */
export const closedRooms = reactive(new Set<string>());
export const placeOf = ({ room, game }: Sitting) => (room && !closedRooms.has(room) ? roomPath(room) : gamePath(game));

/** Where the user's match is running, or where they wait in a queue. */
export const awaitedPath = computed(() => {
  if (awaitedId.value && table.sitting) return placeOf(table.sitting);
  return table.queue && gamePath(table.queue.entry.game);
});

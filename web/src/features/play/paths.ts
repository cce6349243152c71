/** The paths of the pages on which games are played. */
import { computed, reactive } from "vue";
import { games } from "@/games/catalog";
import type { LiveMatch } from "@/shared/live/match";
import { activeMatchId, playState } from "@/shared/live/play";

/** Whether a game awards trophies. They are earned in any match, though only one from the queue is rated. */
export const earnsTrophies = (game?: string) => games.value.find(({ name }) => name === game)?.ranking === "trophies";

export const gamePath = (name: string) => (name === games.value[0]?.name ? "/" : `/games/${name}`);
export const roomPath = (code: string) => `/rooms/${code}`;

/** The codes of rooms known to be closed. A match outlives its room, and then goes on at its game's page. */
export const closedRooms = reactive(new Set<string>());
export const matchPath = ({ room, game }: LiveMatch) =>
  room && !closedRooms.has(room) ? roomPath(room) : gamePath(game);

/** The path at which the user's match is running, or at which they wait in a queue. */
export const activePlayPath = computed(() => {
  if (activeMatchId.value && playState.match) return matchPath(playState.match);
  return playState.queue && gamePath(playState.queue.entry.game);
});

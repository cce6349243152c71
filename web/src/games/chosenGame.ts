/** The game that a list or ladder page is about. */
import { computed } from "vue";
import { useRoute } from "vue-router";
import type { GameInfo } from "@/shared/api/types";

/** Tells whether a page offers a game. */
export type GameFilter = (info: GameInfo) => boolean;
export const isRanked: GameFilter = (info) => info.ranking !== null;
export const takesBots: GameFilter = (info) => info.takes_bots;

/** The game named by `?game=`. Without one, the server and the catalog both use the default game. */
export function useChosenGame() {
  const route = useRoute();
  return computed(() => (typeof route.query.game === "string" && route.query.game) || undefined);
}

import { computed } from "vue";
import { useRoute } from "vue-router";
import type { GameInfo } from "@/shared/api/types";

/** Which games a page is about. */
export type GameFilter = (info: GameInfo) => boolean;
export const isRanked: GameFilter = (info) => info.ranking !== null;
export const takesBots: GameFilter = (info) => info.takes_bots;

/** The game in the address. Without one, the server and the catalog both take the front door. */
export function useChosenGame() {
  const route = useRoute();
  return computed(() => (typeof route.query.game === "string" && route.query.game) || undefined);
}

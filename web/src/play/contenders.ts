import { computed } from "vue";
import { contenderOf } from "@/matches/contenders";
import type { Sitting } from "./sitting";

/** The same list from frame to frame, so that what shows it is not drawn again for each. */
export function useContenders(sitting: () => Sitting | undefined) {
  const players = computed(() => sitting()?.players);
  return computed(() => players.value?.map(contenderOf) ?? []);
}

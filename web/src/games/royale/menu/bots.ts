import { useStorage } from "@vueuse/core";
import { computed } from "vue";
import { HEROES, type HeroName } from "../view";

export const mixOf = (count: number) =>
  Array.from({ length: count }, (_, seat) => HEROES[seat % HEROES.length] ?? HEROES[0]);

/** The bots that were last chosen for a room, or as many of them as fit. */
export function useChosenBots(most: () => number) {
  const kept = useStorage("kob.royale.bots", "", undefined, { writeDefaults: false, flush: "sync" });
  return computed<HeroName[]>({
    get: () =>
      kept.value
        .split(" ")
        .flatMap((name) => HEROES.filter((hero) => hero === name))
        .slice(0, most()),
    set: (bots) => (kept.value = bots.join(" ")),
  });
}

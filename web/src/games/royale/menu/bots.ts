/** The bots that fill a room: a default mix, and the user's stored choice. */
import { useStorage } from "@vueuse/core";
import { computed } from "vue";
import { HEROES, type HeroName } from "../view";

export const defaultBots = (count: number) =>
  Array.from({ length: count }, (_, seat) => HEROES[seat % HEROES.length] ?? HEROES[0]);

/** Returns the stored choice of bots for a room, cut to as many as fit. */
export function useChosenBots(max: () => number) {
  const kept = useStorage("kob.royale.bots", "", undefined, { writeDefaults: false, flush: "sync" });
  return computed<HeroName[]>({
    get: () =>
      kept.value
        .split(" ")
        .flatMap((name) => HEROES.filter((hero) => hero === name))
        .slice(0, max()),
    set: (bots) => (kept.value = bots.join(" ")),
  });
}

/** The bots that fill a room: a default mix, and the user's stored choice. */
import { useStorage } from "@vueuse/core";
import { computed } from "vue";
import { EASY } from "../card";
import { HEROES, type HeroName } from "../view";

export const LEVELS = ["normal", "easy"] as const;
export type Level = (typeof LEVELS)[number];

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

/** Returns the stored level of the bots, for Play now and for new rooms. */
export function useBotLevel() {
  const kept = useStorage("kob.royale.level", "normal", undefined, { writeDefaults: false, flush: "sync" });
  return computed<Level>({
    get: () => LEVELS.find((level) => level === kept.value) ?? "normal",
    set: (level) => (kept.value = level),
  });
}

/** Returns the server's names for the bots of these heroes at a level. */
export const houseNames = (heroes: HeroName[], level: Level) =>
  heroes.map((hero) => (level === "easy" ? EASY + hero : hero));

/** What the browser remembers of a user's play: the chosen bots, and an unfinished match or run. */
import { useStorage } from "@vueuse/core";
import { computed } from "vue";
import { userId } from "@/shared/session";

/** Make a ref that is kept in localStorage, separately for each user of this browser. */
function remembered<Value>(key: string) {
  const byUser = useStorage<Record<number, Value | undefined>>(key, {}, undefined, { flush: "sync" });
  return computed({
    get: () => byUser.value[userId.value ?? 0] ?? null,
    set: (value: Value | null) => (byUser.value[userId.value ?? 0] = value ?? undefined),
  });
}

/** By game, the bot that last played for the user. With none, the user plays by hand. */
export const chosenBots = remembered<Record<string, number | null>>("kob.bots");

export function chooseBot(game: string, id: number | null) {
  chosenBots.value = { ...chosenBots.value, [game]: id };
}

/** The id of a match whose result the user has not seen yet. */
export const unfinishedMatch = remembered<number>("kob.match");

export interface SavedRun {
  match: number;
  /** The keys pressed, one character for each tick. */
  keys: string;
  ended: boolean;
  /** The id of the match that it races. */
  ghost?: number;
}

const runKey = () => `kob.run.${userId.value}`;

/** The user's latest run, until the server has judged it. Not `useStorage`, which drops a second write in one task. */
export const unfinishedRun = {
  get value(): SavedRun | null {
    try {
      return JSON.parse(localStorage.getItem(runKey()) ?? "null");
    } catch {
      return null;
    }
  },
  set value(run: SavedRun | null) {
    try {
      if (run) localStorage.setItem(runKey(), JSON.stringify(run));
      else localStorage.removeItem(runKey());
    } catch (error) {
      console.warn(error); // A full store must not stop the game.
    }
  },
};

import { useStorage } from "@vueuse/core";
import { computed } from "vue";
import { userId } from "@/accounts/session";

/** A value kept across reloads, apart for each user of this browser. */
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

/** A match whose end the user has not been told. */
export const unfinishedMatch = remembered<number>("kob.match");

import { useStorage } from "@vueuse/core";
import { computed } from "vue";
import { userId } from "@/accounts/session";

/** An id kept across reloads, apart for each user of this browser. */
function rememberedId(key: string) {
  const byUser = useStorage<Record<number, number | undefined>>(key, {}, undefined, { flush: "sync" });
  return computed({
    get: () => byUser.value[userId.value ?? 0] ?? null,
    set: (id: number | null) => (byUser.value[userId.value ?? 0] = id ?? undefined),
  });
}

/** The bot that last played for the user; null is the user by hand. */
export const chosenBot = rememberedId("kob.bot");

/** A match whose end the user has not been told. */
export const unfinishedMatch = rememberedId("kob.match");

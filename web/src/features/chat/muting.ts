/** Mutes users on this device. */
import { useStorage } from "@vueuse/core";
import type { Schemas } from "@/shared/api/types";

/** The names of the users who are muted on this device, by user id. */
export const muted = useStorage<Record<string, string>>("kob.muted", {}, undefined, { writeDefaults: false });

export function mute({ id, username }: Schemas["User"]) {
  muted.value = { ...muted.value, [id]: username };
}

export function unmute(id: string) {
  muted.value = Object.fromEntries(Object.entries(muted.value).filter(([each]) => each !== id));
}

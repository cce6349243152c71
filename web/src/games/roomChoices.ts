/** Remembers the settings for a new room. */
import { useStorage } from "@vueuse/core";
import type { GameInfo, Json } from "@/shared/api/types";

/** The size, options and character last chosen on this device for a room of this game. */
export function useRoomChoices({ name, seats, characters }: GameInfo) {
  const defaults = { size: seats, options: {} as Json, character: characters[0] };
  return useStorage(`kob.room.${name}`, defaults, undefined, {
    writeDefaults: false,
    mergeDefaults: true,
    flush: "sync",
  });
}

/** The operator's broadcasts, as they arrive on either socket. */
import { createEventHook } from "@vueuse/core";
import { shallowRef } from "vue";
import type { Schemas } from "@/shared/api/types";

/** The broadcasts that the user has not dismissed. */
export const broadcasts = shallowRef<Schemas["Broadcast"][]>([]);
const seenIds = new Set<number>();
const announced = createEventHook<[Schemas["Broadcast"]]>();
export const onBroadcast = announced.on;

/** Show a broadcast, once: a player has two sockets, and receives it on both. */
export function announce(broadcast: Schemas["Broadcast"]) {
  if (seenIds.has(broadcast.id)) return;
  seenIds.add(broadcast.id);
  broadcasts.value = [...broadcasts.value, broadcast];
  void announced.trigger(broadcast);
}

export function dismiss(id: number) {
  broadcasts.value = broadcasts.value.filter((each) => each.id !== id);
}

import { createEventHook } from "@vueuse/core";
import { shallowRef } from "vue";
import type { Schemas } from "@/shared/api/types";

/** Those that the user has not dismissed. */
export const broadcasts = shallowRef<Schemas["Broadcast"][]>([]);
const heard = new Set<number>();
const announced = createEventHook<[Schemas["Broadcast"]]>();
export const onBroadcast = announced.on;

/** A player has two sockets, and hears it on both. */
export function announce(broadcast: Schemas["Broadcast"]) {
  if (heard.has(broadcast.id)) return;
  heard.add(broadcast.id);
  broadcasts.value = [...broadcasts.value, broadcast];
  void announced.trigger(broadcast);
}

export function dismiss(id: number) {
  broadcasts.value = broadcasts.value.filter((each) => each.id !== id);
}

import { shallowRef } from "vue";
import type { Schemas } from "@/api/types";

/** Those that the user has not dismissed. */
export const broadcasts = shallowRef<Schemas["Broadcast"][]>([]);
const heard = new Set<number>();

/** A player has two sockets, and hears it on both. */
export function announce(broadcast: Schemas["Broadcast"]) {
  if (!heard.has(broadcast.id)) broadcasts.value = [...broadcasts.value, broadcast];
  heard.add(broadcast.id);
}

export function dismiss(id: number) {
  broadcasts.value = broadcasts.value.filter((each) => each.id !== id);
}

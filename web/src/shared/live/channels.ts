import type { QueryKey } from "@tanstack/vue-query";
import { onScopeDispose, watch } from "vue";
import { invalidate } from "@/shared/api/query";
import { onConnected, onServerEvent, subscribeToChannels } from "./events";

const followers = new Set<() => string>();
const ask = () => subscribeToChannels([...new Set(Array.from(followers, (channel) => channel()))]);
onConnected(() => followers.size && ask());

/**
 * Subscribe to a channel, and invalidate a query when the channel or any user's name changes.
 * The server also reports a change when a subscription begins, so nothing is missed while the socket is down.
 */
export function useChannel(channel: () => string, queryKey: QueryKey) {
  followers.add(channel);
  watch(channel, ask, { immediate: true });
  onServerEvent((message) => message.type === "changed" && message.channel === channel() && invalidate(queryKey));
  onServerEvent((message) => message.type === "user" && invalidate(queryKey));
  onScopeDispose(() => {
    followers.delete(channel);
    ask();
  });
}

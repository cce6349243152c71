/** Subscriptions to rooms and chats on the events socket. */
import type { QueryKey } from "@tanstack/vue-query";
import { onScopeDispose, watch } from "vue";
import { invalidate } from "@/shared/api/query";
import { onConnected, onServerEvent, subscribeToChannels } from "./events";

const subscriptions = new Set<() => string>();
const sendSubscriptions = () => subscribeToChannels([...new Set(Array.from(subscriptions, (channel) => channel()))]);
onConnected(() => subscriptions.size && sendSubscriptions());

/**
 * Subscribe to a channel, and invalidate a query when the channel or any user's name changes.
 * The server also reports a change when a subscription begins, so nothing is missed while the socket is down.
 */
export function useChannel(channel: () => string, queryKey: QueryKey) {
  subscriptions.add(channel);
  watch(channel, sendSubscriptions, { immediate: true });
  onServerEvent((message) => message.type === "changed" && message.channel === channel() && invalidate(queryKey));
  onServerEvent((message) => message.type === "user" && invalidate(queryKey));
  onScopeDispose(() => {
    subscriptions.delete(channel);
    sendSubscriptions();
  });
}

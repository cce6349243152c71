import { onScopeDispose, watch } from "vue";
import { followChannels, onConnected, onNews } from "./news";

const followers = new Set<() => string>();
const ask = () => followChannels([...new Set(Array.from(followers, (channel) => channel()))]);
onConnected(() => followers.size && ask());

/** `changed` is also called when the server begins to follow, so nothing is missed while the link is down. */
export function useChannel(channel: () => string, changed: () => unknown) {
  followers.add(channel);
  watch(channel, ask, { immediate: true });
  onNews((message) => message.type === "changed" && message.channel === channel() && changed());
  onNews((message) => message.type === "user" && changed());
  onScopeDispose(() => {
    followers.delete(channel);
    ask();
  });
}

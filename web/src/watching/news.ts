/** The seatless socket that every tab keeps: counts, word that something has changed, and the match being watched. */
import { createEventHook, watchThrottled } from "@vueuse/core";
import { reactive, shallowRef, watch } from "vue";
import { session, userId } from "@/accounts/session";
import { Link } from "@/api/link";
import type { Load } from "@/api/requests";
import type { Schemas } from "@/api/types";
import { announce } from "@/notices/broadcast";

const REFRESH_MS = 2000;

/** Missing while the link is down. */
export const activity = shallowRef<Schemas["Activity"]>();
const changes = reactive({ activity: 0, ladder: 0, notices: 0 });
const connected = createEventHook();
const message = createEventHook<[Schemas["ServerMessage"]]>();
export const onConnected = connected.on;
export const onNews = message.on;

const link = new Link<Schemas["WatcherMessage"]>("/api/v1/ws/watch", {
  greeting: "activity",
  // Slower than a player's, since every tab has one and no turn depends on it.
  beatMs: 5000,
  token: () => session.value?.token,
  greeted() {
    // Anything may have happened while the link was down.
    changes.ladder++;
    changes.notices++;
    void connected.trigger();
  },
  received(news) {
    if (news.type === "activity") activity.value = news;
    if (news.type === "broadcast") announce(news);
    if (news.type === "activity" || news.type === "ladder" || news.type === "notices") changes[news.type]++;
    void message.trigger(news);
  },
  lost: () => (activity.value = undefined),
});

/** Connects anew for each user, since a hello cannot be taken back. */
export const startNews = () => watch(userId, () => link.open(), { immediate: true });

export const follow = (match: number | null) => link.send({ type: "watch", match });
export const followChannels = (channels: string[]) => link.send({ type: "follow", channels });

export function refreshOn(topic: keyof typeof changes, load: Load<unknown>) {
  watchThrottled(() => changes[topic], load.refresh, { throttle: REFRESH_MS });
}

/**
 * The events socket, which every tab keeps and which takes no seat.
 * It brings activity counts, notice of changes to server state, and the match being watched.
 */
import { createEventHook, useThrottleFn } from "@vueuse/core";
import { shallowRef, watch } from "vue";
import { invalidate, refetchInterrupted } from "@/shared/api/query";
import { ReconnectingSocket } from "@/shared/api/socket";
import type { Schemas } from "@/shared/api/types";
import { session, userId } from "@/shared/session";
import { announce } from "./broadcasts";

const REFRESH_MS = 2000;

/** The counts of players and matches. It is undefined while the socket is down. */
export const activity = shallowRef<Schemas["Activity"]>();

const invalidator = (key: string) => useThrottleFn(() => invalidate([key]), REFRESH_MS, true);
/** For each type of event, invalidates the queries that it outdates. */
const invalidateOn = {
  activity: invalidator("live-matches"),
  ladder: invalidator("ladder"),
  notices: invalidator("notices"),
};

const connected = createEventHook();
const message = createEventHook<[Schemas["ServerMessage"]]>();
export const onConnected = connected.on;
export const onServerEvent = message.on;

const socket = new ReconnectingSocket<Schemas["WatcherMessage"]>("/api/v1/ws/watch", {
  greeting: "activity",
  // Pings are rarer than on the play socket, since every tab has this one and no turn depends on it.
  pingMs: 5000,
  token: () => session.value?.token,
  onGreeting() {
    // Anything may have happened while the socket was down.
    void refetchInterrupted();
    void invalidateOn.ladder();
    void invalidateOn.notices();
    void connected.trigger();
  },
  onMessage(event) {
    if (event.type === "activity") activity.value = event;
    if (event.type === "broadcast") announce(event);
    if (event.type === "activity" || event.type === "ladder" || event.type === "notices")
      void invalidateOn[event.type]();
    void message.trigger(event);
  },
  onLost: () => (activity.value = undefined),
});

/** Open the socket, and reopen it whenever the user changes, since a hello cannot be taken back. */
export const connectEvents = () => watch(userId, () => socket.open(), { immediate: true });

export const watchMatch = (match: number | null) => socket.send({ type: "watch", match });
export const subscribeToChannels = (channels: string[]) => socket.send({ type: "follow", channels });

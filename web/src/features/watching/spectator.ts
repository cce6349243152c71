/** The state of the match that this tab watches. */
import { useTimeoutFn } from "@vueuse/core";
import { onScopeDispose, shallowReactive, watch } from "vue";
import { clientError } from "@/shared/api/errors";
import type { Loadable } from "@/shared/api/query";
import { onConnected, onServerEvent, watchMatch } from "@/shared/live/events";
import { applyMessage, fetchEndedMatch, liveMatchOf, type LiveMatch } from "@/shared/live/match";

const SETTLING_MS = 500;
const TIMEOUT_MS = 5000;

/** Follow a match to its end over the events socket. A tab watches one at a time. */
export function useSpectator(matchId: () => number | undefined): Loadable<LiveMatch> {
  const watched = shallowReactive({
    data: undefined as LiveMatch | undefined,
    error: null as Error | null,
    refetch: reload,
  });
  const askAgain = useTimeoutFn(ask, SETTLING_MS, { immediate: false });
  const timeout = useTimeoutFn(() => (watched.error ??= clientError("state.unreachable")), TIMEOUT_MS);

  async function ask() {
    if (!watched.data?.summary) watchMatch(matchId() ?? null);
  }

  async function reload() {
    watched.data = undefined;
    watched.error = null;
    timeout.start();
    await ask();
  }

  async function showEnd(id: number) {
    try {
      const ended = await fetchEndedMatch(id);
      if (id !== matchId()) return;
      // If the match has not ended, its last step is judged and its result is about to be stored.
      if (ended) watched.data = ended;
      else askAgain.start();
    } catch (error) {
      if (id === matchId()) watched.error = error as Error;
    }
  }

  onServerEvent((message) => {
    const id = matchId();
    if (message.type === "match" && message.match === id) watched.data = liveMatchOf(message);
    else if (message.type === "error" && message.error.code === "match_over" && id) void showEnd(id);
    else watched.data &&= applyMessage(watched.data, message);
  });
  onConnected(ask);
  watch(matchId, reload, { immediate: true });
  onScopeDispose(() => watchMatch(null));
  return watched;
}

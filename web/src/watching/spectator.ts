import { useTimeoutFn } from "@vueuse/core";
import { onScopeDispose, shallowReactive, watch } from "vue";
import { problemOf, refusal } from "@/api/refusal";
import type { Load } from "@/api/requests";
import { advanced, fetchEndedSitting, sittingOf, type Sitting } from "@/play/sitting";
import { follow, onConnected, onNews } from "./news";

const SETTLING_MS = 500;
const PATIENCE_MS = 5000;

/** Follows a match to its end. A tab watches one at a time. */
export function useSpectator(matchId: () => number | undefined): Load<Sitting> {
  const watched: Load<Sitting> = shallowReactive({ data: undefined, problem: undefined, reload, refresh: ask });
  const askAgain = useTimeoutFn(ask, SETTLING_MS, { immediate: false });
  const patience = useTimeoutFn(() => (watched.problem ??= refusal("state.unreachable").problem), PATIENCE_MS);

  async function ask() {
    if (!watched.data?.summary) follow(matchId() ?? null);
  }

  async function reload() {
    watched.data = watched.problem = undefined;
    patience.start();
    await ask();
  }

  async function showEnd(id: number) {
    try {
      const ended = await fetchEndedSitting(id);
      if (id !== matchId()) return;
      // Otherwise its last step is judged, and its result is about to be stored.
      if (ended) watched.data = ended;
      else askAgain.start();
    } catch (error) {
      if (id === matchId()) watched.problem = problemOf(error);
    }
  }

  onNews((message) => {
    const id = matchId();
    if (message.type === "match" && message.match === id) watched.data = sittingOf(message);
    else if (message.type === "error" && message.error.code === "match_over" && id) void showEnd(id);
    else watched.data &&= advanced(watched.data, message);
  });
  onConnected(ask);
  watch(matchId, reload, { immediate: true });
  onScopeDispose(() => follow(null));
  return watched;
}

/** The wait before a user may queue again. */
import { useQuery } from "@tanstack/vue-query";
import { useIntervalFn } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { GameInfo } from "@/shared/api/types";
import { playState } from "@/shared/live/play";

/** Count down to when a user who has dodged matches may queue again. The result is `m:ss`, or empty for no wait. */
export function useQueueWait(info: GameInfo) {
  const now = ref(Date.now());
  const { state: wait } = useQuery({
    queryKey: ["queue-wait", info.name],
    queryFn: () => unwrap(api.GET("/api/v1/queue/wait", { params: { query: { game: info.name } } })),
    enabled: info.ranking === "points",
  });
  const seconds = computed(() => {
    const elapsed = Math.max(0, now.value - wait.dataUpdatedAt) / 1000;
    return Math.max(0, Math.ceil((wait.data?.seconds ?? 0) - elapsed));
  });
  useIntervalFn(() => seconds.value && (now.value = Date.now()), 250);

  // The countdown takes the place of the server's refusal, whose number would go stale.
  watch(
    () => playState.problem,
    async (problem) => {
      if (problem?.code !== "queue_wait") return;
      await invalidate(["queue-wait"]);
      if (wait.isSuccess && playState.problem === problem) playState.problem = undefined;
    },
    { immediate: true },
  );

  return computed(() =>
    seconds.value ? `${Math.floor(seconds.value / 60)}:${String(seconds.value % 60).padStart(2, "0")}` : "",
  );
}

import { useIntervalFn } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import type { GameInfo } from "@/games/catalog";
import { table } from "./table";

/** Counts down the time until the user may join a game's queue, after dodging matches. */
export function useQueueWait(info: GameInfo) {
  const now = ref(Date.now());
  const endsAt = useLoad(async () => {
    if (info.ranking !== "points") return 0;
    const { seconds } = await reply(api.GET("/api/v1/queue/wait", { params: { query: { game: info.name } } }));
    now.value = Date.now();
    return now.value + seconds * 1000;
  });
  const seconds = computed(() => Math.max(0, Math.ceil(((endsAt.data ?? 0) - now.value) / 1000)));
  useIntervalFn(() => seconds.value && (now.value = Date.now()), 250);

  // The countdown takes the place of the server's refusal, whose number would go stale.
  watch(
    () => table.problem,
    async (problem) => {
      if (problem?.code !== "queue_wait") return;
      await endsAt.reload();
      if (endsAt.data !== undefined && table.problem === problem) table.problem = undefined;
    },
    { immediate: true },
  );

  /** As minutes and seconds, or empty if there is no wait. */
  return computed(() =>
    seconds.value ? `${Math.floor(seconds.value / 60)}:${String(seconds.value % 60).padStart(2, "0")}` : "",
  );
}

import { computed, reactive, ref, watch } from "vue";
import { userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import type { Sitting } from "@/play/sitting";
import { useSpectator } from "@/watching/spectator";

/** A room's latest match, for those who are not at it. One that had ended before they came is not shown. */
export function useSpectating(matchId: () => number | null, own: () => Sitting | undefined) {
  const latest = useLoad(async () => {
    const id = matchId();
    return id === null ? null : reply(api.GET("/api/v1/matches/{match_id}", { params: { path: { match_id: id } } }));
  }, matchId);
  watch(
    () => own()?.summary,
    (ended) => ended?.id === matchId() && latest.reload(),
  );

  const followed = computed(() => (latest.data?.status === "running" && !own() ? latest.data.id : undefined));
  const watched = useSpectator(() => followed.value);
  const summary = computed(() => watched.data?.summary ?? latest.data);
  const running = computed(() => summary.value?.status === "running");
  const playing = computed(
    () => !!userId.value && !!summary.value?.players.some(({ user }) => user?.id === userId.value),
  );

  // A player's own match comes by the table, and one who has resigned is asked first.
  const wanted = ref(false);
  watch(followed, (id) => (wanted.value = !!id && !playing.value));

  return reactive({
    summary,
    running,
    playing: computed(() => running.value && playing.value),
    wanted,
    sitting: computed(() => (wanted.value ? watched.data : undefined)),
  });
}

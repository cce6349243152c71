/** Watching the match in a room. */
import { skipToken, useQuery } from "@tanstack/vue-query";
import { computed, reactive, ref, watch } from "vue";
import { useSpectator } from "@/features/watching/spectator";
import { api, unwrap } from "@/shared/api/client";
import { queryClient } from "@/shared/api/query";
import type { LiveMatch } from "@/shared/live/match";
import { userId } from "@/shared/session";

/** Follow a room's latest match, for those who are not playing in it. One that ended before they came is not shown. */
export function useSpectating(matchId: () => number | null, own: () => LiveMatch | undefined) {
  const { state: latest } = useQuery(() => {
    const id = matchId();
    const fetchMatch = (match_id: number) =>
      unwrap(api.GET("/api/v1/matches/{match_id}", { params: { path: { match_id } } }));
    return { queryKey: ["room-match", id], queryFn: id === null ? skipToken : () => fetchMatch(id) };
  });
  // Reset rather than invalidated, so that the ended match does not count as running meanwhile.
  watch(
    () => own()?.summary,
    (ended) => ended?.id === matchId() && queryClient.resetQueries({ queryKey: ["room-match"] }),
  );

  const followed = computed(() => (latest.data?.status === "running" && !own() ? latest.data.id : undefined));
  const watched = useSpectator(() => followed.value);
  const summary = computed(() => watched.data?.summary ?? latest.data);
  const running = computed(() => summary.value?.status === "running");
  const playing = computed(() => {
    const mine = summary.value?.players.filter(({ user }) => user && user.id === userId.value) ?? [];
    return mine.length > 0 && !mine.some(({ remote }) => remote);
  });

  // Whether to show the match. A player gets it on the play socket instead, and after resigning must choose to watch.
  const wanted = ref(false);
  watch(followed, (id) => (wanted.value = !!id && !playing.value));

  return reactive({
    summary,
    running,
    playing: computed(() => running.value && playing.value),
    wanted,
    match: computed(() => (wanted.value ? watched.data : undefined)),
  });
}

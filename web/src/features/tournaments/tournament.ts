/** A tournament's queries, and what its pages share. */
import { queryOptions, useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import { houseTitle } from "@/games/participants";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { hasCode } from "@/shared/api/errors";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";

export type Tournament = Schemas["Tournament"];

export const BUSY_POLL_MS = 2000;
export const IDLE_POLL_MS = 10_000;

export const inTournament = <More extends object>({ id }: { id: number }, more?: More) => ({
  params: { path: { tournament_id: id, ...(more as More) } },
});

export const tournamentQuery = (id: number) =>
  queryOptions({
    queryKey: ["tournaments", id],
    queryFn: () => unwrap(api.GET("/api/v1/tournaments/{tournament_id}", inTournament({ id }))),
  });

/** The tournaments of one group, or else those of the site and of all the user's groups. */
export const listQuery = (group_id?: number) =>
  queryOptions({
    queryKey: ["tournaments", "list", group_id],
    queryFn: () =>
      group_id
        ? unwrap(api.GET("/api/v1/groups/{group_id}/tournaments", { params: { path: { group_id } } }))
        : unwrap(api.GET("/api/v1/tournaments")),
  });

export const seesResults = (tournament: Tournament) =>
  tournament.status !== "open" && (tournament.is_staff || !tournament.results_hidden);

function pollInterval(tournament: Tournament) {
  if (tournament.status === "running") return BUSY_POLL_MS;
  if (tournament.status === "finished") return !seesResults(tournament) && IDLE_POLL_MS;
  const untilStart = Date.parse(tournament.starts_at) - Date.parse(tournament.server_time);
  return untilStart < IDLE_POLL_MS && !tournament.top ? BUSY_POLL_MS : IDLE_POLL_MS;
}

/** Follow a tournament until its results are final and shown. A hidden tab does not poll. */
export function useTournament(id: () => number) {
  const isGone = (error: unknown) => hasCode(error, "no_such_tournament");
  const { state } = useQuery(() => ({
    ...tournamentQuery(id()),
    refetchInterval: ({ state: { data, error } }) => !!data && !isGone(error) && pollInterval(data),
    refetchOnWindowFocus: true,
  }));
  // A failed refetch keeps the old data, which must not outlast the tournament.
  return computed(() =>
    isGone(state.error) ? { data: undefined, error: state.error, refetch: state.refetch } : state,
  );
}

/** Like `useAttempt`, and then fetches the tournament again, also after a refusal: that often means it has moved on. */
export function useTournamentChange() {
  const { attempt, ...state } = useAttempt();
  const refresh = () => Promise.all(["tournaments", "staffActions", "grades"].map((key) => invalidate([key])));
  const change = (action: () => Promise<unknown>) => attempt(() => action().finally(refresh));
  return { ...state, change };
}

export function useLanguages() {
  const { state } = useQuery({ queryKey: ["languages"], queryFn: () => unwrap(api.GET("/api/v1/languages")) });
  const languages = computed(() => state.data?.languages ?? []);
  return { languages, labelOf: (name: string) => languages.value.find((each) => each.name === name)?.label ?? name };
}

export const baselineName = ({ house, title }: Schemas["Baseline"]) => (house ? houseTitle(house) : title);

export const replayLink = (tournament: { id: number }, match: number) => `/replay/${match}?tournament=${tournament.id}`;

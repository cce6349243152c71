/** The TanStack Query client, which holds all server state that pages show. */
import { QueryClient, type QueryKey } from "@tanstack/vue-query";
import { watch } from "vue";
import { userId } from "@/shared/session";
import { isCancelled, isFinal, problemOf } from "./errors";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // Data goes with its page, so a page never opens on a finished match shown as running.
      gcTime: 0,
      // An error shows at once, with a button to try again.
      retry: false,
      // Queries also read IndexedDB, and a server on this machine answers while the browser is offline.
      networkMode: "always",
      // Socket events say what has changed.
      refetchOnWindowFocus: false,
      // Replays are large and game clients hold components, so neither should become deeply reactive.
      shallow: true,
    },
  },
});

/** Options of a query whose answer is the same for every user. Only these outlast a login or logout. */
export const SAME_FOR_ALL_USERS = { meta: { sameForAllUsers: true } };

/** Options of a query whose answer changes only with a new release. A failure is still fetched again. */
export const FETCHED_ONCE = { ...SAME_FOR_ALL_USERS, staleTime: Infinity, gcTime: Infinity };

// One user's data must never show to the next. App.vue mounts the page anew, and so it fetches its own.
watch(userId, () => queryClient.removeQueries({ predicate: (query) => !query.meta?.sameForAllUsers }), {
  flush: "sync",
});

/**
 * Refetch the queries under a key, after a change.
 * A fetch in flight may predate the change, so another follows it. Cancelling it would starve a busy chat.
 */
export async function invalidate(queryKey: QueryKey) {
  const refetch = () => queryClient.invalidateQueries({ queryKey }, { cancelRefetch: false });
  if (queryClient.isFetching({ queryKey })) await refetch();
  await refetch();
}

/** After a reconnection, fetch again what failed to load, and restart refetches that may hang on the old connection. */
export const refetchInterrupted = () =>
  queryClient.refetchQueries({
    type: "active",
    predicate: ({ state: { data, error, fetchStatus } }) =>
      data === undefined ? !!error && !isCancelled(error) && !isFinal(problemOf(error)) : fetchStatus === "fetching",
  });

/** The part of a query's `state` that `LoadState` shows. */
export interface Loadable<Data> {
  readonly data: Data | undefined;
  readonly error: Error | null;
  refetch(): unknown;
}

/** Return why a query has no data to show. A failed refetch is no problem, since the earlier data stays. */
export const loadProblem = ({ data, error }: Loadable<unknown>) =>
  data === undefined && error ? problemOf(error) : undefined;

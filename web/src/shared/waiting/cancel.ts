/** Cancels requests. The server drops the work of an aborted request. */
import type { QueryKey } from "@tanstack/vue-query";
import { onScopeDispose } from "vue";
import { queryClient } from "@/shared/api/query";

/** Make a source of abort signals. `cancel` aborts those handed out so far, and no later ones. */
export function createCanceller() {
  let controller = new AbortController();
  return {
    signal: () => controller.signal,
    cancel() {
      controller.abort();
      controller = new AbortController();
    },
  };
}

/** Make a source of abort signals that also cancels when its component goes. */
export function useCanceller() {
  const canceller = createCanceller();
  onScopeDispose(canceller.cancel);
  return canceller;
}

/** Abort a query. It ends in an error, so `LoadState` offers to try again. */
export const cancelQuery = (queryKey: QueryKey) => queryClient.cancelQueries({ queryKey }, { revert: false });

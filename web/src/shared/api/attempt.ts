/** The busy and error state of a user's action. */
import { ref, shallowRef } from "vue";
import { isCancelled, problemOf } from "./errors";
import type { Problem } from "./types";

/** Run what a button starts, one at a time, and keep its error for display. */
export function useAttempt() {
  const busy = ref(false);
  const problem = shallowRef<Problem>();

  async function attempt(action: () => Promise<unknown>) {
    if (busy.value) return;
    busy.value = true;
    problem.value = undefined;
    try {
      await action();
    } catch (error) {
      if (!isCancelled(error)) problem.value = problemOf(error);
    } finally {
      busy.value = false;
    }
  }

  return { busy, problem, attempt };
}

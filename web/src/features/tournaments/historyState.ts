/** State that belongs to the browser's history entry. */
import { shallowRef, watch } from "vue";

/** Return a ref that has its value again after a reload, and on coming back from a replay. */
export function useHistoryState<Value>(key: string) {
  const value = shallowRef<Value | undefined>(history.state?.[key]);
  watch(value, (now) => history.replaceState({ ...history.state, [key]: now }, ""), { flush: "sync" });
  return value;
}

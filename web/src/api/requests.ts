import { useTimeoutPoll } from "@vueuse/core";
import { ref, shallowReactive, shallowRef, watch, type WatchSource } from "vue";
import { problemOf } from "./refusal";
import type { Problem } from "./types";

export interface Load<Data> {
  data: Data | undefined;
  problem: Problem | undefined;
  reload(): Promise<void>;
  /** Fetches again while what is shown stays, even if that fails. */
  refresh(): Promise<void>;
}

/** Fetches now and whenever `source` changes. A reply that was overtaken is dropped. */
export function useLoad<Data>(fetchData: () => Promise<Data>, source?: WatchSource): Load<Data> {
  const load: Load<Data> = shallowReactive({ data: undefined, problem: undefined, reload, refresh });
  let asked = 0;
  let outdated = 0;

  async function refresh() {
    const mine = ++asked;
    try {
      const data = await fetchData();
      if (mine <= outdated) return;
      outdated = mine;
      load.data = data;
      load.problem = undefined;
    } catch (error) {
      if (mine > outdated && load.data === undefined) load.problem = problemOf(error);
    }
  }

  function reload() {
    outdated = asked;
    load.data = load.problem = undefined;
    return refresh();
  }

  if (source) watch(source, reload);
  void reload();
  return load;
}

/** Keeps a load fresh while its tab is in sight and `wanted` holds. */
export function poll<Data>(load: Load<Data>, everyMs: number, wanted: (data: Data) => boolean = () => true) {
  useTimeoutPoll(async () => {
    if (load.data !== undefined && !document.hidden && wanted(load.data)) await load.refresh();
  }, everyMs);
}

/** Runs what a button starts, one at a time, and keeps what went wrong. */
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
      problem.value = problemOf(error);
    } finally {
      busy.value = false;
    }
  }

  return { busy, problem, attempt };
}

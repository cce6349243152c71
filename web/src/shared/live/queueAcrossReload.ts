/** Carries a tab's place in the queue over a reload. */
import { StorageSerializers, useEventListener, useSessionStorage } from "@vueuse/core";
import { userId } from "@/shared/session";

/** The longest gap that counts as a reload. A browser also reloads a sleeping tab, whose user may want no match. */
const LONGEST_RELOAD_MS = 30_000;

/** Stores the place when the page goes, and returns the one that was stored just before this reload. */
export function queueAcrossReload<Place>(current: () => Place | undefined): Place | undefined {
  const stored = useSessionStorage<{ place?: Place; user?: number; at: number } | null>("kob.queue", null, {
    serializer: StorageSerializers.object,
    flush: "sync",
  });
  const before = stored.value;
  stored.value = null;
  useEventListener("pagehide", () => (stored.value = { place: current(), user: userId.value, at: Date.now() }));

  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (load?.type !== "reload" || !before || before.user !== userId.value) return undefined;
  return Date.now() - before.at < LONGEST_RELOAD_MS ? before.place : undefined;
}

/** Notices a new release, with or without a service worker, and loads it at a moment when nothing is lost. */
import { useEventListener, whenever } from "@vueuse/core";
import { computed, ref } from "vue";
import type { RouteLocationNormalized, Router } from "vue-router";
import { quickMatchWanted } from "@/features/play/quickMatch";
import { onSilence } from "@/shared/api/liveness";
import { onConnected } from "@/shared/live/events";
import { playState, testRunPending } from "@/shared/live/play";

/** The path of a page whose script could not be fetched, as happens after a new release or while offline. */
export const unloadable = ref<string>();
const outdated = ref(false);

/** List a page's build files, which have a hash in their names. Other files are ignored, since a proxy may add some. */
const filesOf = (page: Document) =>
  Array.from(
    page.querySelectorAll("script[src^='/assets/'], link[href^='/assets/']"),
    (file) => file.getAttribute("src") ?? file.getAttribute("href"),
  );

/**
 * Check whether the served page names other build files than the running one.
 * It is fetched from wherever a reload would get it, so one reload always settles the difference.
 */
async function compareWithServed() {
  const response = await fetch("/index.html");
  if (!response.ok) return;
  const served = new DOMParser().parseFromString(await response.text(), "text/html");
  const running = filesOf(document);
  outdated.value = filesOf(served).some((file) => !running.includes(file));
}

/** Check for a new release. Both checks fail while offline, which is ignored. */
function lookForRelease() {
  const update = navigator.serviceWorker?.getRegistration().then((worker) => worker?.update());
  void Promise.allSettled([update, compareWithServed()]);
}

export function watchForReleases(router: Router) {
  // A user who has typed or clicked may be in the middle of something, so the reload waits for their next page.
  const touched = ref(false);
  useEventListener(["pointerdown", "keydown", "input"], () => (touched.value = true), { capture: true });
  // The browser would wait for a page's script for as long as a hung server keeps the connection open.
  let loading: { path: string; stopWatching(): void } | undefined;
  const endWatch = ({ fullPath }: RouteLocationNormalized) => loading?.path === fullPath && loading.stopWatching();
  router.beforeEach(({ fullPath: path }) => {
    loading?.stopWatching();
    loading = { path, stopWatching: onSilence(() => (unloadable.value = path)) };
  });
  router.afterEach((to, from, failure) => {
    endWatch(to);
    unloadable.value = undefined;
    if (!failure && to.matched[0] !== from.matched[0]) touched.value = false;
  });
  router.onError((_error, page) => {
    endWatch(page);
    unloadable.value = page.fullPath;
    touched.value = false;
  });

  const inPlay = computed(
    () => playState.match || playState.queue || playState.starting || testRunPending.value || quickMatchWanted.value,
  );
  // Reloading the Play page would take the seat, perhaps from a match in another tab or on another device.
  const wouldTakeSeat = computed(() => playState.connection === "replaced" && router.currentRoute.value.meta.takesSeat);
  whenever(
    () =>
      outdated.value &&
      !touched.value &&
      !inPlay.value &&
      !wouldTakeSeat.value &&
      !router.currentRoute.value.meta.lostOnReload,
    () => (unloadable.value ? location.assign(unloadable.value) : location.reload()),
  );

  // A release restarts the server, so every open tab connects anew.
  onConnected(lookForRelease);
  useEventListener("vite:preloadError", lookForRelease);
  // There is no service worker on plain http.
  useEventListener(navigator.serviceWorker ?? null, "controllerchange", lookForRelease);
  if (import.meta.env.PROD) navigator.serviceWorker?.register("/sw.js").catch(console.warn);
}

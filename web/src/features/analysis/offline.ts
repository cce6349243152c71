/** Chooses when the service worker fetches the engines, so that analysis works offline. */
import { watch } from "vue";
import { allSavedMatches, revisions } from "@/features/savedMatches/store";

/** Have the engines kept on this device, through later releases too. There is no service worker on plain http. */
export function keepEngines() {
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep-engines"));
}

/** Keep the engines once the app is installed, or a match is saved on this device. */
export function keepEnginesWhenUseful() {
  addEventListener("appinstalled", keepEngines);
  if (matchMedia("(display-mode: standalone)").matches) keepEngines();
  watch(revisions, () => allSavedMatches().then((saved) => saved.length && keepEngines(), console.warn), {
    immediate: true,
  });
}

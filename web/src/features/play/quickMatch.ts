import { ref } from "vue";

/** The address of the app icon's shortcut. It never enters the history, so neither a reload nor Back repeats it. */
export const QUICK_MATCH = "/quick";

/** From opening that address until the queue is joined. */
export const quickMatchWanted = ref(false);

/** The state of the quick match shortcut, which joins the queue at once. */
import { ref } from "vue";

/** The path of the app icon's shortcut. It never enters the history, so neither a reload nor Back repeats it. */
export const QUICK_MATCH = "/quick";

/** True from when that path is opened until the queue is joined. */
export const quickMatchWanted = ref(false);

/** What the user has switched on in the analysis, remembered on this device. */
import { useStorage } from "@vueuse/core";

export const preferences = useStorage(
  "kob.analysis",
  // `hints` stands for `values` while the user plays on, where they would give the moves away.
  { enabled: true, values: true, overlay: false, hints: false },
  undefined,
  { writeDefaults: false, mergeDefaults: true },
);

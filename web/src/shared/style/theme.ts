/** Applies the chosen colour theme to the page. */
import { usePreferredDark, useStorage } from "@vueuse/core";
import { computed, watchSyncEffect } from "vue";

export const colour = useStorage<"blue" | "red">("kob.colour", "blue", undefined, { writeDefaults: false });
/** The chosen light or dark scheme. Empty follows the system. */
export const shade = useStorage<"" | "light" | "dark">("kob.shade", "", undefined, { writeDefaults: false });

const systemIsDark = usePreferredDark();

/** The theme in effect. It changes whenever the colour tokens do, so that a canvas knows to read them again. */
export const theme = computed(() => ({
  colour: colour.value,
  shade: shade.value || (systemIsDark.value ? "dark" : "light"),
}));

watchSyncEffect(() => {
  const root = document.documentElement;
  Object.assign(root.dataset, theme.value);
  const bar = getComputedStyle(root).getPropertyValue("--bar");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", bar);
});

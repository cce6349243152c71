import { usePreferredColorScheme } from "@vueuse/core";

/** Changes whenever the colour tokens do, so that a canvas knows to read them again. */
export const theme = usePreferredColorScheme();

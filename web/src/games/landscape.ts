/** Lets a board's clock and controls move beside it on a phone that is held sideways. */
import { useMediaQuery } from "@vueuse/core";
import { computed, provide, useTemplateRef, type InjectionKey, type Ref } from "vue";

/** The media query for such a screen. Style sheets spell it out. */
export const PHONE_LANDSCAPE = "(height < 500px) and (width >= 540px)";

/** The places beside the board: `status` under the players, and `controls` at the bottom, under the thumb. */
export type Place = "status" | "controls";

export const PLACES: InjectionKey<Readonly<Ref<Record<Place, HTMLElement | null>>>> = Symbol("places");

/**
 * Offer the calling component's elements `ref="status"` and `ref="controls"` to every BesideBoard inside it.
 * Returns whether the phone is held sideways. Render those elements only then.
 */
export function providePlaces() {
  const [status, controls] = [useTemplateRef<HTMLElement>("status"), useTemplateRef<HTMLElement>("controls")];
  provide(
    PLACES,
    computed(() => ({ status: status.value, controls: controls.value })),
  );
  return useMediaQuery(PHONE_LANDSCAPE);
}

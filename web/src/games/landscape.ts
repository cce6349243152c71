/** What ArenaLayout tells its content about a phone that is held sideways. */
import type { InjectionKey, Ref } from "vue";

/** The media query for such a screen. Style sheets spell it out. */
export const PHONE_LANDSCAPE = "(height < 500px) and (width >= 540px)";

/** The places beside the board: `status` under the players, and `controls` at the bottom, under the thumb. */
export type Place = "status" | "controls";

/** The elements of those places. It is undefined on any other screen. */
export const PLACES: InjectionKey<Readonly<Ref<Record<Place, HTMLElement | null> | undefined>>> = Symbol("places");

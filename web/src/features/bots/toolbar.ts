/** What the editor's toolbar offers the rest of the editor on a small screen, where it stays in view. */
import type { InjectionKey, Ref } from "vue";

/** The screens on which the editor is one column. Style sheets spell it out. */
export const SMALL_SCREEN = "(width < 820px), (height < 500px)";

/** The toolbar's element for errors. It is null on a large screen. */
export const ERROR_AREA: InjectionKey<Readonly<Ref<HTMLElement | null>>> = Symbol("error area");

/** Decides whether key presses go to the game or to the rest of the page. */
import { createEventHook } from "@vueuse/core";

const gameFocus = createEventHook();
/** Listen for the focus returning to the game, so that a panel over the game's controls can close. */
export const onGameFocus = gameFocus.on;

/** Move the focus to the game, which also ends an IME composition and hides a phone's keyboard. */
export function focusGame() {
  document.querySelector("main")?.focus({ preventScroll: true });
  void gameFocus.trigger();
}

/** Whether a key belongs to a field, a dialog or the browser, and so is no shortcut of the page's. */
export function isKeyHandledElsewhere(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  const target = event.composedPath()[0];
  // A field may pass an arrow key on to the game by giving up the focus.
  if (/^Arrow/.test(event.key) && target !== document.activeElement) return false;
  // A checkbox has no use for any key but the space.
  const fields = event.key === " " ? "input:not([type=range])" : "input:not([type=range], [type=checkbox])";
  return (
    target instanceof Element &&
    !!target.closest(`${fields}, textarea, select, dialog, [role=dialog], [contenteditable]`)
  );
}

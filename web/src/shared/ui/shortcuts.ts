import { createEventHook } from "@vueuse/core";

const handover = createEventHook();
/** For a panel that covers the game's controls, and should close when play goes on. */
export const onGameFocus = handover.on;

/** Takes the focus from whatever has it, which also ends an IME composition and hides a phone's keyboard. */
export function focusGame() {
  document.querySelector("main")?.focus({ preventScroll: true });
  void handover.trigger();
}

/** Whether a key belongs to a field, a dialog or the browser, and so is no shortcut of the page's. */
export function isKeyHandledElsewhere(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  const target = event.composedPath()[0];
  // A field may pass an arrow key on to the game by giving up the focus.
  if (/^Arrow/.test(event.key) && target !== document.activeElement) return false;
  return (
    target instanceof Element &&
    !!target.closest("input:not([type=range]), textarea, select, dialog, [role=dialog], [contenteditable]")
  );
}

/** Gives the keyboard to the game when a match starts. */
import { watch } from "vue";
import { playsByHand, type LiveMatch } from "@/shared/live/match";
import { focusGame } from "@/shared/ui/shortcuts";

/** Take the focus from any field, menu or dialog when the match begins, and at each countdown after an interruption. */
export function useFocusAtStart(match: () => LiveMatch) {
  function take() {
    if (!playsByHand(match()) || match().summary) return;
    for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog[open]")) dialog.close();
    focusGame();
  }
  watch(() => match().id, take, { immediate: true });
  watch(
    () => !!match().turn?.starts_in_ms,
    (countingDown) => countingDown && take(),
  );
}

import { watch } from "vue";
import { giveKeysToGame } from "@/ui/shortcuts";
import { playsByHand, type Sitting } from "./sitting";

/** Takes the keys from any field, menu or dialog when the match begins, and at each countdown after an interruption. */
export function useKeysAtStart(sitting: () => Sitting) {
  function take() {
    if (!playsByHand(sitting()) || sitting().summary) return;
    for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog[open]")) dialog.close();
    giveKeysToGame();
  }
  watch(() => sitting().id, take, { immediate: true });
  watch(
    () => !!sitting().turn?.starts_in_ms,
    (countingDown) => countingDown && take(),
  );
}

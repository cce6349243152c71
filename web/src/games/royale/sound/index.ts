import { useEventListener } from "@vueuse/core";
import type { Sitting } from "@/play/sitting";
import { watch } from "vue";
import { nearby, play } from "./player";

function useButtonSounds() {
  useEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button, .button, input:is([type=radio], [type=checkbox])"))
      play(nearby("button"));
  });
}

/** The music and effects of a match, for as long as the calling component lives. */
export function useArenaSound(sitting: () => Sitting) {
  useButtonSounds();
  watch(
    () => sitting().summary?.result?.places[sitting().seat ?? -1],
    (place) => place === 1 && play(nearby("victory")),
  );
}

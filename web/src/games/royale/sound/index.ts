/** The composables that give the menus and a match their sound. */
import { useEventListener } from "@vueuse/core";
import { watch } from "vue";
import type { LiveMatch } from "@/shared/live/match";
import { survivors, type RoyaleScene, type RoyaleView } from "../view";
import { atFullVolume } from "./effects";
import { useMusic } from "./music";
import { play } from "./player";
import { soundsBetween } from "./soundEvents";

/** The most steps at once that still make sounds. More are a return to the match, and what was missed is not played. */
const MAX_STEPS = 4;

function useButtonSounds() {
  // Listen in the capture phase, since a click may unmount the button's component.
  useEventListener(
    "click",
    ({ target }) => {
      if (target instanceof Element && target.closest("button, .button, input:is([type=radio], [type=checkbox])"))
        play(atFullVolume("button"));
    },
    { capture: true },
  );
}

export function useMenuSound() {
  useButtonSounds();
  useMusic(() => "menu");
}

function tuneOf({ view, paused, judged, summary }: LiveMatch) {
  if (!view || judged || summary) return undefined;
  // The volumes are set while the match is paused, so something must play then.
  if (paused) return "menu";
  return survivors(view as RoyaleView) > 2 ? "battle" : "showdown";
}

/** Plays the music and effects of a match, for as long as the calling component lives. */
export function useArenaSound(match: () => LiveMatch) {
  useButtonSounds();
  useMusic(() => tuneOf(match()));
  watch(match, ({ id, step, view, scene, seat }, before) => {
    const steps = step - before.step;
    if (id !== before.id || steps < 1 || steps > MAX_STEPS || !view || !before.view) return;
    soundsBetween(before.view as RoyaleView, view as RoyaleView, scene as RoyaleScene, seat).forEach(play);
  });
  watch(
    () => match().summary?.result?.places[match().seat ?? -1],
    (place) => place === 1 && play(atFullVolume("victory")),
  );
}

/** Schedules the background music. */
import { useIntervalFn } from "@vueuse/core";
import { onScopeDispose } from "vue";
import { schedule } from "@/shared/sound/cues";
import { outputOf } from "./mixer";
import { stepSeconds, voicesAt } from "./sequencer";
import { TUNES, type TuneName } from "./tunes";

const AHEAD_SECONDS = 0.35;
const LEAD_IN_SECONDS = 0.05;

/** The current tune and step. It is kept between pages, so the menu music goes on from the lobby into the room. */
let position: { name?: TuneName; step: number } = { step: 0 };

/** Loops the wanted tune, if any, while the calling component lives. */
export function useMusic(wanted: () => TuneName | undefined) {
  let fader: GainNode | undefined;
  let nextAt = 0;

  function stop() {
    fader?.gain.setTargetAtTime(0, fader.context.currentTime, 0.04);
    fader = undefined;
  }

  useIntervalFn(() => {
    const [name, output] = [wanted(), outputOf("music")];
    if (!name || !output || name !== position.name) stop();
    if (!name || !output) return;
    if (name !== position.name) position = { name, step: 0 };
    const { context } = output;
    if (!fader) (fader = new GainNode(context)).connect(output);
    // After a stall it plays on from now, rather than all that it missed at once.
    if (nextAt < context.currentTime) nextAt = context.currentTime + LEAD_IN_SECONDS;
    for (; nextAt < context.currentTime + AHEAD_SECONDS; nextAt += stepSeconds(TUNES[name]))
      for (const voice of voicesAt(TUNES[name], position.step++)) schedule(voice, fader, nextAt);
  }, 80);
  onScopeDispose(stop);
}

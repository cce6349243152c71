import { watch, type Ref } from "vue";
import { sound } from "@/sound/cues";
import { moverOf, outcomeOf, playsByHand, type Sitting } from "./sitting";

/** For the user's own match. A bot's steps and a real-time game's are silent, since they come several a second. */
export function useMatchSounds(sitting: () => Sitting, countdown: Ref<number>, hurried: Ref<boolean>, timed: boolean) {
  if (sitting().step === 0 && !sitting().summary) sound("found");
  watch(countdown, (seconds) => sound(seconds ? "countdown" : "go"));
  watch(hurried, (now) => now && sound("hurry"));
  // Where players take turns, the board knows best what a move sounds like.
  watch(sitting, (now, before) => {
    if (timed && now.step !== before.step && playsByHand(now) && moverOf(before) === undefined) sound("move");
  });
  watch(
    () => sitting().summary,
    (summary) => summary?.result && sound(outcomeOf(summary.result, sitting().seat)),
  );
}

import { watch, type Ref } from "vue";
import { sound } from "@/sound/cues";
import { outcomeOf, playsByHand, type Sitting } from "./sitting";

/** For the user's own match. A bot's steps are silent, since they come several a second. */
export function useMatchSounds(sitting: () => Sitting, countdown: Ref<number>, hurried: Ref<boolean>) {
  if (sitting().step === 0 && !sitting().summary) sound("found");
  watch(countdown, (seconds) => sound(seconds ? "countdown" : "go"));
  watch(hurried, (now) => now && sound("hurry"));
  watch(
    () => sitting().step,
    () => playsByHand(sitting()) && sound("move"),
  );
  watch(
    () => sitting().summary,
    (summary) => summary?.result && sound(outcomeOf(summary.result, sitting().seat)),
  );
}

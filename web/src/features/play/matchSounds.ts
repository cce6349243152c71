/** The sounds of a live match. */
import { watch, type Ref } from "vue";
import { moverOf, playsByHand, type LiveMatch } from "@/shared/live/match";
import { outcomeOf } from "@/shared/live/results";
import { sound } from "@/shared/sound/cues";

/** Play the sounds of the user's own match. A bot's steps and a real-time game's are silent: they come too fast. */
export function useMatchSounds(match: () => LiveMatch, countdown: Ref<number>, hurried: Ref<boolean>, timed: boolean) {
  if (match().step === 0 && !match().summary) sound("found");
  watch(countdown, (seconds) => sound(seconds ? "countdown" : "go"));
  watch(hurried, (now) => now && sound("hurry"));
  // Where players take turns, the board plays its own sound for a move.
  watch(match, (now, before) => {
    if (timed && now.step !== before.step && playsByHand(now) && moverOf(before) === undefined) sound("move");
  });
  watch(
    () => match().summary,
    (summary) => summary?.result && sound(outcomeOf(summary.result, match().seat)),
  );
}

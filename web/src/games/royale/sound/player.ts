/** Plays sound effects, and limits how many overlap. */
import { schedule, type Voice } from "@/shared/sound/cues";
import { EFFECTS, type Heard } from "./effects";
import { outputOf } from "./mixer";

const SAME_GAP_SECONDS = 0.07;
const MOST_AT_ONCE = 6;

/**
 * Returns a function that plays an effect at a given time.
 * It drops effects that would pile up, but the player's own are never crowded out.
 */
export function effectPlayer() {
  let ringing: (Heard & { from: number; until: number })[] = [];
  return (heard: Heard, output: AudioNode, at: number) => {
    const { effect, loudness, pan } = heard;
    ringing = ringing.filter(({ until }) => until > at);
    const echoes = ringing.some(
      (each) => each.effect === effect && each.loudness >= loudness && at - each.from < SAME_GAP_SECONDS,
    );
    if (echoes || (loudness < 1 && ringing.length >= MOST_AT_ONCE)) return;
    const voices: Voice[] = EFFECTS[effect];
    const seconds = Math.max(...voices.map((voice) => voice.seconds + (voice.delaySeconds ?? 0)));
    ringing.push({ ...heard, from: at, until: at + seconds });
    const placed = new GainNode(output.context, { gain: loudness });
    placed.connect(new StereoPannerNode(output.context, { pan })).connect(output);
    for (const voice of voices) schedule(voice, placed, at);
  };
}

const player = effectPlayer();

export function play(heard: Heard) {
  const output = outputOf("effects");
  if (output) player(heard, output, output.context.currentTime);
}

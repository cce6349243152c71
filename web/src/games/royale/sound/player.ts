/** Plays sound effects, and limits how many overlap. */
import { schedule, type Voice } from "@/shared/sound/cues";
import { EFFECTS, type SoundEvent } from "./effects";
import { outputOf } from "./mixer";

const SAME_GAP_SECONDS = 0.07;
const MAX_CONCURRENT = 6;

/**
 * Returns a function that plays an effect at a given time.
 * It drops effects that would pile up, but the player's own are never crowded out.
 */
export function effectPlayer() {
  let playing: (SoundEvent & { from: number; until: number })[] = [];
  return (sound: SoundEvent, output: AudioNode, at: number) => {
    const { effect, loudness, pan } = sound;
    playing = playing.filter(({ until }) => until > at);
    const isDuplicate = playing.some(
      (each) => each.effect === effect && each.loudness >= loudness && at - each.from < SAME_GAP_SECONDS,
    );
    if (isDuplicate || (loudness < 1 && playing.length >= MAX_CONCURRENT)) return;
    const voices: Voice[] = EFFECTS[effect];
    const seconds = Math.max(...voices.map((voice) => voice.seconds + (voice.delaySeconds ?? 0)));
    playing.push({ ...sound, from: at, until: at + seconds });
    const placed = new GainNode(output.context, { gain: loudness });
    placed.connect(new StereoPannerNode(output.context, { pan })).connect(output);
    for (const voice of voices) schedule(voice, placed, at);
  };
}

const player = effectPlayer();

export function play(sound: SoundEvent) {
  const output = outputOf("effects");
  if (output) player(sound, output, output.context.currentTime);
}

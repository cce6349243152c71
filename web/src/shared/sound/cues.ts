/** Synthesises the site's sound effects with Web Audio. */
import { useEventListener, useStorage } from "@vueuse/core";

export const soundOn = useStorage("kob.sound", true, undefined, { writeDefaults: false });

/** The site's cues. Notes are semitones above middle C, one after another, and each rings for `seconds`. */
const CUES = {
  found: { notes: [7, 14, 19], seconds: 0.22, volume: 0.12 },
  countdown: { notes: [12], seconds: 0.12, volume: 0.08 },
  go: { notes: [19], seconds: 0.25, volume: 0.1 },
  move: { notes: [-5], seconds: 0.05, volume: 0.07 },
  hurry: { notes: [22, 22], seconds: 0.07, volume: 0.07 },
  won: { notes: [7, 12, 14, 21], seconds: 0.35, volume: 0.11 },
  lost: { notes: [3, -2, -7], seconds: 0.4, volume: 0.11 },
  draw: { notes: [5, 7, 5], seconds: 0.3, volume: 0.1 },
};
const NOTE_GAP_SECONDS = 0.11;
const MIDDLE_C_HERTZ = 261.63;

export const hertzOf = (note: number) => MIDDLE_C_HERTZ * 2 ** (note / 12);

let audio: AudioContext | undefined;

// Browsers start audio only during a gesture, and phones suspend it again in the background.
// A drag on a phone makes no click, and a key such as Escape is no gesture.
useEventListener(["click", "keydown", "pointerup"], () => {
  const allowed = !("userActivation" in navigator) || navigator.userActivation.hasBeenActive;
  if (soundOn.value && allowed) void (audio ??= new AudioContext()).resume();
});

/** Return the audio context, for sound that `synthesise` cannot make, or undefined while the site is muted. */
export const audioContext = () => (soundOn.value && audio?.state === "running" ? audio : undefined);

/** One part of a sound. It starts sharply and dies away. */
export interface Voice {
  /** The waveform. Noise is filtered to a band around its pitch. */
  wave?: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  hertz: number;
  /** The pitch that it slides to. */
  endHertz?: number;
  seconds: number;
  volume: number;
  delaySeconds?: number;
  /** How much of its time it stays at full volume. */
  holdSeconds?: number;
}

let noiseBuffer: AudioBuffer | undefined;

function noise(context: BaseAudioContext) {
  if (!noiseBuffer) {
    noiseBuffer = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
    noiseBuffer.copyToChannel(
      Float32Array.from({ length: noiseBuffer.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: noiseBuffer, loop: true });
}

/** Schedule a voice on `output`, to start its delay after the time `at` on the output's clock. */
export function schedule(voice: Voice, output: AudioNode, at: number) {
  const { wave = "triangle", hertz, endHertz, seconds, volume, delaySeconds = 0, holdSeconds = 0 } = voice;
  const { context } = output;
  const start = at + delaySeconds;
  const source = wave === "noise" ? noise(context) : new OscillatorNode(context, { type: wave });
  const pitched =
    source instanceof OscillatorNode
      ? source
      : (source.connect(new BiquadFilterNode(context, { type: "bandpass" })) as BiquadFilterNode);
  pitched.frequency.setValueAtTime(hertz, start);
  if (endHertz) pitched.frequency.exponentialRampToValueAtTime(endHertz, start + seconds);
  const envelope = new GainNode(context, { gain: 0 });
  const loudAt = start + Math.min(0.008, seconds / 8);
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, loudAt);
  envelope.gain.setValueAtTime(volume, loudAt + holdSeconds).exponentialRampToValueAtTime(0.001, start + seconds);
  pitched.connect(envelope).connect(output);
  source.start(start);
  source.stop(start + seconds);
}

/** Plays a game's own cue. */
export function synthesise(...voices: Voice[]) {
  const context = audioContext();
  if (context) for (const voice of voices) schedule(voice, context.destination, context.currentTime);
}

export function sound(cue: keyof typeof CUES) {
  const { notes, seconds, volume } = CUES[cue];
  for (const [index, note] of notes.entries())
    synthesise({ hertz: hertzOf(note), seconds, volume, delaySeconds: index * NOTE_GAP_SECONDS });
}

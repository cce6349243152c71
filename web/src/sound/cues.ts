import { useEventListener, useStorage } from "@vueuse/core";

export const soundOn = useStorage("kob.sound", true, undefined, { writeDefaults: false });

/** Notes are semitones above middle C, one after another, and each rings for `seconds`. */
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

let audio: AudioContext | undefined;

// Browsers start audio only during a gesture, and phones suspend it again in the background.
useEventListener(["click", "keydown"], () => soundOn.value && void (audio ??= new AudioContext()).resume());

export function sound(cue: keyof typeof CUES) {
  if (!soundOn.value || audio?.state !== "running") return;
  const { notes, seconds, volume } = CUES[cue];
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_GAP_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: MIDDLE_C_HERTZ * 2 ** (note / 12) });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

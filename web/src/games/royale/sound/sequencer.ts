/** Turns a tune's score into synthesiser voices, one step at a time. */
import { hertzOf, type Voice } from "@/shared/sound/cues";
import type { Tune } from "./tunes";

const STEPS_PER_BAR = 16;
const SCALE = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const LEAD_VOLUMES = { triangle: 0.115, square: 0.07, sawtooth: 0.095 };
const DRUMS: Record<string, Voice[] | undefined> = {
  k: [{ wave: "sine", hertz: 150, endHertz: 45, seconds: 0.2, holdSeconds: 0.03, volume: 0.2 }],
  s: [
    { wave: "noise", hertz: 2200, seconds: 0.16, holdSeconds: 0.015, volume: 0.2 },
    { hertz: 210, endHertz: 150, seconds: 0.09, volume: 0.09 },
  ],
  h: [{ wave: "noise", hertz: 7500, seconds: 0.06, volume: 0.09 }],
};

const pitchOf = (note: string) => hertzOf(SCALE.indexOf(note.slice(0, -1)) + 12 * (Number(note.at(-1)) - 4));

export const stepSeconds = (tune: Tune) => 15 / tune.beatsPerMinute;

/** Returns the note that begins at a position in a pattern, and for how many positions it is held. */
function noteAt(line: string[] | string, position: number) {
  const symbol = line[position];
  if (!symbol || symbol === "." || symbol === "-") return undefined;
  let length = 1;
  while (line[position + length] === "-") length++;
  return { symbol, length };
}

/** Returns the voices that begin on a step. The tune loops. */
export function voicesAt(tune: Tune, step: number): Voice[] {
  const [chordText = "", melody = ""] = tune.bars[Math.floor(step / STEPS_PER_BAR) % tune.bars.length] ?? [];
  const chord = chordText.split(" ").map(pitchOf);
  const beat = step % STEPS_PER_BAR;
  const voices = [...(DRUMS[tune.drums.charAt(beat)] ?? [])];

  function add(wave: Voice["wave"], hertz: number, steps: number, volume: number, delaySteps = 0) {
    const seconds = steps * stepSeconds(tune);
    const delaySeconds = delaySteps * stepSeconds(tune);
    voices.push({ wave, hertz, volume, delaySeconds, seconds: seconds + 0.15, holdSeconds: seconds / 2 });
  }
  const chordNote = (symbol: string) => chord[Number(symbol)] ?? 0;

  const leadNote = noteAt(melody.split(" "), beat / 2);
  if (leadNote) {
    add(tune.lead, pitchOf(leadNote.symbol), 2 * leadNote.length, LEAD_VOLUMES[tune.lead]);
    // An echo, for a sense of space.
    add("sine", pitchOf(leadNote.symbol), leadNote.length, 0.03, 3);
  }
  const bassNote = noteAt(tune.bass, beat);
  if (bassNote) {
    add("triangle", chordNote(bassNote.symbol) / 2, bassNote.length, 0.13);
    // A phone's speaker plays only the overtones.
    add("sawtooth", chordNote(bassNote.symbol) / 2, bassNote.length, 0.03);
  }
  const arpeggioNote = noteAt(tune.arpeggio, beat);
  if (arpeggioNote) add("triangle", chordNote(arpeggioNote.symbol) * 2, 0.6, 0.05);
  if (beat === 0) for (const hertz of chord) add("sine", hertz * 2, STEPS_PER_BAR, 0.018);
  return voices;
}

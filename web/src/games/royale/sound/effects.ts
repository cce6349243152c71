/** The sound effects, each a list of synthesiser voices. */
import { hertzOf, type Voice } from "@/shared/sound/cues";

const slide =
  (wave: Voice["wave"]) =>
  (hertz: number, endHertz: number, seconds: number, volume: number, delaySeconds = 0): Voice => ({
    wave,
    hertz,
    endHertz,
    seconds,
    volume,
    delaySeconds,
    holdSeconds: seconds / 5,
  });
const [sine, triangle, square, saw, noise] = [
  slide("sine"),
  slide("triangle"),
  slide("square"),
  slide("sawtooth"),
  slide("noise"),
];

/** Returns voices that play notes one after another. Notes are semitones above middle C. */
const sequence = (tone: typeof sine, notes: number[], gap: number, seconds: number, volume: number, delay = 0) =>
  notes.map((note, index) => tone(hertzOf(note), hertzOf(note), seconds, volume, delay + index * gap));

export const EFFECTS = {
  button: [triangle(620, 930, 0.07, 0.2), noise(3000, 2000, 0.02, 0.1)],
  scatterAttack: [noise(2200, 350, 0.22, 0.6), triangle(190, 60, 0.16, 0.3)],
  tamerAttack: [triangle(330, 880, 0.16, 0.26), noise(700, 2600, 0.14, 0.25)],
  bruiserAttack: [noise(800, 2200, 0.1, 0.75), triangle(340, 140, 0.1, 0.3)],
  dasherAttack: [square(1500, 420, 0.11, 0.1), sine(2400, 900, 0.08, 0.14)],
  scatterSuper: [noise(3200, 160, 0.6, 0.8), sine(150, 38, 0.5, 0.36), saw(420, 70, 0.3, 0.12)],
  tamerSuper: [sine(1100, 1800, 0.14, 0.2), sine(1300, 2200, 0.2, 0.2, 0.14), saw(130, 75, 0.45, 0.2, 0.3)],
  bruiserSuper: [square(220, 1100, 0.6, 0.18), noise(600, 3000, 0.6, 0.5)],
  dasherSuper: [noise(600, 5200, 0.28, 0.5), sine(500, 1700, 0.22, 0.12)],
  land: [sine(120, 34, 0.5, 0.42), noise(700, 90, 0.5, 0.9)],
  bite: [square(260, 120, 0.06, 0.13), noise(2400, 900, 0.05, 0.4, 0.05), square(200, 90, 0.08, 0.13, 0.06)],
  hit: [triangle(760, 380, 0.08, 0.24), noise(2600, 1400, 0.05, 0.25)],
  hurt: [saw(320, 110, 0.2, 0.3), noise(1300, 400, 0.14, 0.6)],
  heal: sequence(sine, [16, 23], 0.07, 0.22, 0.07),
  crate: [triangle(430, 290, 0.1, 0.3), noise(1300, 800, 0.08, 0.45)],
  crumble: [noise(1500, 260, 0.32, 0.6), triangle(210, 90, 0.14, 0.24), noise(2400, 900, 0.1, 0.3, 0.1)],
  cube: sequence(triangle, [12, 16, 19, 26], 0.05, 0.2, 0.2),
  charged: [...sequence(square, [14, 21], 0.08, 0.16, 0.06), ...sequence(sine, [26, 33], 0.08, 0.35, 0.12)],
  poison: [noise(4200, 2200, 0.35, 0.2), ...[0, 0.09, 0.16].map((at) => sine(200 + at * 900, 560, 0.09, 0.22, at))],
  closing: [saw(147, 139, 1.1, 0.17), saw(208, 196, 1.1, 0.14), noise(400, 1600, 1.1, 0.2)],
  out: [triangle(520, 110, 0.32, 0.2), noise(1200, 200, 0.3, 0.25)],
  kill: [sine(160, 50, 0.2, 0.3), ...sequence(square, [7, 14, 19], 0.07, 0.26, 0.17)],
  death: [
    noise(1400, 100, 0.6, 0.5),
    ...sequence(triangle, [7, 3, 2, -5], 0.19, 0.5, 0.28),
    sine(98, 46, 1, 0.24, 0.57),
  ],
  victory: [
    ...sequence(square, [7, 12, 16, 19, 16, 21], 0.12, 0.24, 0.15),
    ...sequence(square, [16, 19, 24], 0, 1.5, 0.09, 0.8),
    ...sequence(triangle, [-12, -5, -7], 0.24, 0.4, 0.24),
    ...sequence(triangle, [-12, 0], 0, 1.5, 0.16, 0.8),
    noise(6000, 3000, 1.2, 0.12, 0.8),
  ],
} satisfies Record<string, Voice[]>;

export type Effect = keyof typeof EFFECTS;

export interface SoundEvent {
  effect: Effect;
  /** The volume, from 0 to 1. */
  loudness: number;
  /** The stereo position, from -1 on the left to 1 on the right. */
  pan: number;
}

export const atFullVolume = (effect: Effect): SoundEvent => ({ effect, loudness: 1, pan: 0 });

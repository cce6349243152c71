/** The battle's sound effects. */
import { synthesise, type Voice } from "@/shared/sound/cues";
import type { Army } from "./view";

const drum = (delaySeconds: number): Voice => ({
  wave: "sine",
  hertz: 150,
  endHertz: 50,
  seconds: 0.25,
  volume: 0.25,
  delaySeconds,
});

export function playCharge() {
  synthesise(drum(0), drum(0.16), drum(0.32), {
    hertz: 196,
    endHertz: 294,
    seconds: 0.7,
    volume: 0.12,
    delaySeconds: 0.32,
  });
}

/** Plays a clash of steel, and then a gourd's hollow knock or a creature's hiss. */
export function playDuel(fallen: Army) {
  const ring = 1500 + Math.random() * 600;
  synthesise(
    { wave: "square", hertz: ring, seconds: 0.09, volume: 0.025 },
    { wave: "sine", hertz: ring * 1.47, seconds: 0.25, volume: 0.04 },
    fallen === "left"
      ? { wave: "sine", hertz: 420, endHertz: 130, seconds: 0.2, volume: 0.16, delaySeconds: 0.08 }
      : { wave: "noise", hertz: 5000, endHertz: 1500, seconds: 0.35, volume: 0.12, delaySeconds: 0.05 },
  );
}

const TUNES = { left: [392, 440, 523, 659, 784], right: [330, 349, 415, 349, 247] };

export function playVictory(winner: Army) {
  const tune = TUNES[winner].map((hertz, beat) => ({ hertz, seconds: 0.45, volume: 0.1, delaySeconds: beat * 0.13 }));
  synthesise(drum(0), drum(0.52), ...tune);
}

/** The flyer's sound effects. */
import { synthesise } from "@/shared/sound/cues";

/** The chimes for passing gates: a pentatonic scale that rises and then starts again. */
const CHIMES_HERTZ = [587, 659, 784, 880, 1047];

export const sounds = {
  flap: () =>
    synthesise(
      { wave: "noise", hertz: 500, endHertz: 1500, seconds: 0.12, volume: 0.22 },
      { wave: "sine", hertz: 260, endHertz: 420, seconds: 0.08, volume: 0.05 },
    ),
  gate(score: number) {
    const hertz = CHIMES_HERTZ[(score - 1) % CHIMES_HERTZ.length] ?? 0;
    synthesise(
      { wave: "sine", hertz, seconds: 0.7, volume: 0.12 },
      { wave: "sine", hertz: hertz * 2.76, seconds: 0.25, volume: 0.03 },
    );
  },
  crash: () =>
    synthesise(
      { hertz: 190, endHertz: 55, seconds: 0.28, volume: 0.22 },
      { wave: "noise", hertz: 900, endHertz: 200, seconds: 0.2, volume: 0.25 },
    ),
};

/** The scores of the background music. */

/** A looping tune. A bar's melody has eight steps: `.` is a rest, and `-` holds the note before. */
export interface Tune {
  beatsPerMinute: number;
  lead: "triangle" | "square" | "sawtooth";
  /** Each bar's chord, and its melody. */
  bars: [chord: string, melody: string][];
  /** The bass, arpeggio and drums repeat in every bar, over sixteen steps. A digit picks a note of the chord. */
  bass: string;
  arpeggio: string;
  /** The drum pattern: `k` is a kick, `s` a snare and `h` a hi-hat. */
  drums: string;
}

const [F, C, Bb, A, B] = ["F3 A3 C4", "C3 E3 G3", "A#2 D3 F3", "A2 C#3 E3", "B2 D#3 F#3"];
const [Am, Dm, Gm, Em] = ["A2 C3 E3", "D3 F3 A3", "G3 A#3 D4", "E3 G3 B3"];

export const TUNES = {
  menu: {
    beatsPerMinute: 104,
    lead: "triangle",
    bass: "0--...2-0--.2-..",
    arpeggio: "..1...2...1..2.1",
    drums: "k...h..hs...h...",
    bars: [
      [F, "A4 - C5 F5 - E5 C5 -"],
      [Am, "E5 - - C5 A4 - . ."],
      [Bb, "F4 A#4 D5 - C5 A#4 D5 -"],
      [C, "C5 - G4 - - . G4 G#4"],
      [F, "A4 - C5 F5 - G5 A5 -"],
      [Dm, "F5 - - D5 A4 - . A4"],
      [Gm, "A#4 D5 G5 - F5 D5 A#4 -"],
      [C, "G4 - E5 - - - . ."],
      [Bb, "D5 . D5 F5 - D5 A#4 -"],
      [C, "E5 . E5 G5 - E5 C5 -"],
      [Am, "A5 - G5 E5 - C5 E5 -"],
      [Dm, "D5 - - F5 A4 - . ."],
      [Gm, "G4 A#4 D5 - G5 - F5 -"],
      [Bb, "D5 - F5 - A#4 - C5 D5"],
      [C, "E5 - C5 G4 - A#4 - G4"],
      [F, "F4 - - - . . C4 F4"],
    ],
  },
  battle: {
    beatsPerMinute: 136,
    lead: "square",
    bass: "0-.0..0-0-.0..2-",
    arpeggio: "0.2.1.2.0.2.1.2.",
    drums: "k.h.s.hkk.h.s.h.",
    bars: [
      [Dm, "D4 . D4 A4 - . G4 A4"],
      [Dm, "F4 - D4 . . . C4 D4"],
      [Bb, "F4 . F4 A#4 - . A4 F4"],
      [C, "G4 - - E4 C4 - . ."],
      [Dm, "D4 . D4 A4 - . C5 D5"],
      [Dm, "F5 - D5 A4 - . A4 C5"],
      [Bb, "D5 - A#4 F4 - A#4 D5 -"],
      [A, "C#5 - - A4 E4 - . ."],
      [Gm, "G4 - - A#4 - - D5 -"],
      [Gm, "C5 A#4 A4 G4 - - . ."],
      [Dm, "F4 - - A4 - - D5 -"],
      [Dm, "E5 F5 E5 D5 - - . ."],
      [Bb, "F5 - D5 . A#4 . D5 F5"],
      [C, "G5 - E5 . C5 . E5 G5"],
      [A, "A5 - - E5 - - C#5 -"],
      [A, "A4 . A4 . G4 F4 E4 ."],
      [Dm, ". . . . . . . ."],
      [Dm, ". . . . . A4 G4 F4"],
      [Bb, "D4 - - - . . . ."],
      [C, ". . . . . G4 F4 E4"],
      [Dm, "D4 - - - . . . ."],
      [Dm, ". . . . . D5 C5 A4"],
      [Bb, "A#4 - - - F4 - - -"],
      [A, "E4 - - - C#4 - - -"],
    ],
  },
  showdown: {
    beatsPerMinute: 166,
    lead: "sawtooth",
    bass: "0.0.0.000.0.0.20",
    arpeggio: "0121012101210212",
    drums: "k.hhs.h.k.khs.hs",
    bars: [
      [Em, "E5 . E5 B4 . B4 E5 G5"],
      [F, "F5 - - C5 - - A4 C5"],
      [Em, "E5 . E5 B4 . B4 G5 B5"],
      [F, "A5 - - F5 - - E5 F5"],
      [Am, "E5 - C5 E5 A5 - E5 A5"],
      [C, "G5 - E5 G5 C6 - B5 A5"],
      [B, "B5 - F#5 - D#5 - F#5 -"],
      [B, "B4 B4 C5 C5 C#5 C#5 D#5 D#5"],
    ],
  },
} satisfies Record<string, Tune>;

export type TuneName = keyof typeof TUNES;

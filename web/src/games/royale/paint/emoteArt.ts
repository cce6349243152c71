/** The sprites of the emotes. */
import { INK, oval, type Pen } from "../../pen";
import { GOLD, WHITE } from "./palette";
import { Sprite, type Box, type Drawing } from "./sprite";

export const EMOTE_BOX: Box = [-30, -30, 60, 60];
const WATER = "#5cc8ff";
const SMILING_EYES = "M-15-4q5-8 10 0M5-4q5-8 10 0";

function dots(pen: Pen, ...across: number[]) {
  for (const x of across) pen.fill(oval(x, -4, 3, 4.2), INK);
}

function blush(pen: Pen) {
  for (const x of [-16, 16]) pen.fill(oval(x, 5, 4.5, 3), "#ff6f6190");
}

function face(colour: string, features: Drawing) {
  return new Sprite(EMOTE_BOX, (pen) => {
    const head = oval(0, 0, 25);
    pen.fill(head, colour);
    pen.fill(head, "#b3400030");
    pen.inside(head, () => pen.fill(oval(-2, -4, 25), colour));
    pen.line(head);
    features(pen);
  });
}

/** The emotes' sprites, in the order of `EMOTES`. */
export const FACES = [
  face(GOLD, (pen) => {
    dots(pen, -9, 9);
    pen.line("M-8 11h16", INK, 3);
  }),
  face(GOLD, (pen) => {
    const mouth = "M-13 4h26q-1 15-13 15t-13-15z";
    blush(pen);
    pen.line(SMILING_EYES, INK, 3);
    pen.fill(mouth, "#8f1f33");
    pen.inside(mouth, () => pen.fill(oval(0, 19, 8, 7), "#ff8a9a"));
    pen.line(mouth);
  }),
  face(GOLD, (pen) => {
    dots(pen, -10);
    pen.line("M13-9l-8 5 9 2M-14 7q8 11 18 3", INK, 3);
    pen.solid("M6 16l3-4q0-9 4-9t3 10h8q5 1 4 5l-1 6q-1 4-5 4H6z", WHITE);
    pen.line("M21 18h6M21 23h5", INK, 1.5);
  }),
  face("#ff6b4a", (pen) => {
    dots(pen, -9, 9);
    pen.line("M-17-14l13 7M17-14l-13 7", INK, 4);
    pen.solid("M-11 16q0-9 11-9t11 9z", WHITE);
    pen.line("M-4 8v8M4 8v8", INK, 1.5);
  }),
  face("#a8d4ff", (pen) => {
    dots(pen, -9, 9);
    pen.line("M-16-10l9-4M16-10l-9-4M-8 15q8-10 16 0", INK, 3);
    pen.solid("M-15 2q-9 12 0 13 7-1 0-13z", WHITE);
  }),
  face("#b8ec8a", (pen) => {
    pen.line("M-15-4q5 6 10 0M5-4q5 6 10 0", INK, 3);
    pen.fill(oval(0, 11, 4, 4.5), INK);
    pen.solid("M19-26q-12 16 0 17 11-1 0-17z", WATER);
  }),
  face("#ffc9d6", (pen) => {
    blush(pen);
    pen.line(`${SMILING_EYES}M-6 6q6 7 12 0`, INK, 3);
    pen.solid("M16 28q-14-9-11-16 5-6 11 1 6-7 11-1 3 7-11 16z", "#f2335c");
  }),
];

/** The sprites of shots, power cubes, ground markers and particles. */
import { INK, oval, type Pen } from "../../pen";
import { ENEMY, GOLD, OWN, WHITE } from "./palette";
import { Sprite, star, type Box } from "./sprite";

const SMALL: Box = [-24, -24, 48, 48];
const RING: Box = [-54, -54, 108, 108];

function shots(shape: string, core: string, tail: number) {
  const forSide = (own: boolean) =>
    new Sprite([-72, -24, 96, 48], (pen) => {
      const trail = pen.context.createLinearGradient(-70, 0, 0, 0);
      trail.addColorStop(0, `${own ? WHITE : ENEMY}00`);
      trail.addColorStop(1, `${own ? WHITE : ENEMY}c0`);
      pen.fill(`M0-${tail}L-70 0 0 ${tail}z`, trail);
      pen.line(shape, own ? "#0b6fa8" : INK, own ? 4 : 7);
      pen.fill(shape, own ? WHITE : ENEMY);
      pen.fill(core, own ? OWN : "#5c0a1c");
    });
  return { own: forSide(true), enemy: forSide(false) };
}

export const SHOTS = {
  scatter: shots(star(7, 12, 7.5), star(7, 5, 5), 6),
  storm: shots(star(7, 20, 11), star(7, 10, 6), 12),
  tamer: shots("M-10-20q28 2 29 20-1 18-29 20 14-9 14-20t-14-20z", "M3-11q11 4 11 11t-11 11q9-11 0-22z", 15),
  bruiser: shots("M-14-9q3-11 12-8l1 4q19-3 19 13t-20 14l-12-3z", "M-14-9h7v21h-7z", 13),
  dasher: shots("M20 0L4-8v5h-17l-8-5 3 8-3 8 8-5h17v5z", "M15 0l-8-3v6z", 4),
};

/** The rings under a body's feet: an enemy's is spiked, and one's own is round. */
export const RINGS = {
  enemy: new Sprite(RING, (pen) => {
    pen.fill(star(12, 50, 38), "#b3122866");
    pen.line(star(12, 50, 38), "#8f0f24", 4);
  }),
  own: new Sprite(RING, (pen) => {
    pen.fill(oval(0, 0, 44), `${OWN}70`);
    pen.line(oval(0, 0, 44), "#0b6fa8", 9);
    pen.line(oval(0, 0, 44), WHITE, 5);
  }),
};

export const CHARGED = new Sprite([-72, -72, 144, 144], (pen) => {
  for (let quarter = 0; quarter < 4; quarter++)
    pen.at(0, 0, (quarter * Math.PI) / 2, () => pen.tube("M52-26a58 58 0 0 1 0 52", GOLD, 5));
});

export const SHADOW = new Sprite([-36, -18, 72, 36], (pen) => pen.fill(oval(0, 0, 32, 14), "#1a102e45"));

function cube(pen: Pen) {
  const outline = "M0-21l18 9v22l-18 10-18-10v-22z";
  pen.fill(outline, "#f7a81b");
  pen.fill("M0-2l18-10v22l-18 10z", "#d9730d");
  pen.fill("M0-21l18 9-18 10-18-10z", "#fff09c");
  pen.fill("M-9-3l6 10-4-2v7l-4-2v-7l-4-2z", WHITE);
  pen.line(outline, INK, 3);
}

export const CUBE = new Sprite(SMALL, cube, 1.15);
export const GLOW = new Sprite(RING, (pen) => {
  const glow = pen.context.createRadialGradient(0, 0, 8, 0, 0, 52);
  glow.addColorStop(0, "#ffffffe0");
  glow.addColorStop(1, "#fff3a000");
  pen.fill(star(8, 54, 26), glow);
});
export const SPARK = new Sprite(SMALL, (pen) => {
  pen.fill(star(6, 23, 9), GOLD);
  pen.fill(star(6, 14, 6), WHITE);
});
export const STAR = new Sprite(SMALL, (pen) => pen.solid(star(5, 17, 9), GOLD));
export const PLUS = new Sprite(SMALL, (pen) => pen.solid("M-4-12h8v8h8v8h-8v8h-8v-8h-8v-8h8z", "#8dff7a"));
export const BLOCKED = new Sprite(SMALL, (pen) => {
  pen.solid(oval(0, 0, 21), ENEMY);
  pen.line("M-9-9L9 9M9-9L-9 9", WHITE, 6);
});
export const PLANK = new Sprite(SMALL, (pen) => pen.solid("M-17-5h30l4 5-5 5h-29z", "#e0a458"));
export const DUST = new Sprite(SMALL, (pen) => {
  pen.fill(oval(0, 0, 20), "#e4dccf");
  pen.fill(oval(-2, -3, 17), WHITE);
});

export const FUMES = new Sprite(RING, (pen) => {
  const puffs = [oval(0, 0, 34), oval(-27, 9, 21), oval(27, 8, 22)];
  for (const puff of puffs) pen.line(puff, "#4d1585", 5);
  for (const puff of puffs) pen.fill(puff, "#b56cf2");
  pen.fill(oval(-5, -10, 22, 17), "#dcb4ff");
  pen.fill(oval(-12, -17, 7, 4), WHITE);
  pen.line(oval(22, 10, 5), "#d5ff7a", 2.5);
});

export const SPIRIT = new Sprite([-30, -36, 60, 72], (pen) => {
  pen.solid("M-20 26v-30a20 20 0 0 1 40 0v30l-7-6-6 7-7-7-7 7-6-7z", WHITE);
  pen.line("M-12-7l7 7m0-7l-7 7M5-7l7 7m0-7l-7 7");
  pen.fill(oval(0, 9, 3, 4), INK);
  pen.line(oval(0, -30, 13, 3.5), GOLD, 3);
});

/** Paints the gourd warriors. Each has its own shape and gear, so colour is never the only difference. */
import { INK, oval, type Pen } from "../../pen";
import type { WarriorKind } from "../view";
import { paintEye, type Pose } from "./pose";

const STEEL = "#e6edf5";
const IRON = "#8794aa";
const WOOD = "#a06a3a";
const GOLD = "#ffd34d";
const LEAF = "#58a83f";
const CREAM = "#fff3d6";

interface Warrior {
  skin: string;
  shade: string;
  body: string;
  /** The height of the eyes. */
  eyes: number;
  /** How far the hands are from the middle. */
  reach: number;
  /** Paints the pattern, which is clipped to the body. */
  markings(pen: Pen): void;
  gear(pen: Pen): void;
  /** Paints the weapon upright, with the hand at the origin. */
  weapon(pen: Pen): void;
}

export const WARRIORS: Record<WarriorKind, Warrior> = {
  red: {
    skin: "#f0523f",
    shade: "#bd2f32",
    body: "M-13-48A19 18 0 1 1 13-48C36-40 34-8 0-8S-36-40-13-48Z",
    eyes: -61,
    reach: 29,
    markings(pen) {
      pen.solid("M-32-33Q0-24 32-33v9Q0-15-32-24Z", "#5a3528");
      pen.solid(oval(6, -24, 6), GOLD);
    },
    gear(pen) {
      pen.solid("M-15-73Q-32-76-28-94-24-83-11-81ZM15-73Q32-76 28-94 24-83 11-81Z", CREAM);
      pen.solid("M-20-69Q-18-87 0-87T20-69Z", IRON);
      pen.tube("M-19-70H19", GOLD, 2.5);
    },
    weapon(pen) {
      pen.tube("M0 10V-30", WOOD, 4);
      pen.solid("M-14-46h28v20h-28Z", IRON);
      pen.line("M-8-44v16M8-44v16", STEEL, 3);
    },
  },
  orange: {
    skin: "#ff9a2e",
    shade: "#dd6b1c",
    body: "M0-62C22-72 36-54 36-36S22-4 0-9C-22-4-36-18-36-36S-22-72 0-62Z",
    eyes: -44,
    reach: 35,
    markings: (pen) => pen.line("M-8-64Q-26-36-8-8M14-65Q36-36 14-8", "#c45a17", 2),
    gear(pen) {
      pen.solid("M-6-62Q-5-74 2-80l8 4Q4-70 6-62Z", "#6d8f34");
      pen.solid("M-5-66Q-14-82-28-72-18-60-5-66Z", LEAF);
      pen.solid(oval(-22, -24, 16, 17), WOOD);
      pen.line(oval(-22, -24, 11, 12), GOLD, 2.5);
      pen.solid(oval(-22, -24, 4.5), STEEL);
    },
    weapon(pen) {
      pen.solid("M-4-8V-34l4-9 4 9V-8Z", STEEL);
      pen.tube("M-8-7H8", GOLD, 3);
    },
  },
  yellow: {
    skin: "#ffdc45",
    shade: "#e2a826",
    body: "M-14-68C-14-88 14-88 14-68 14-44 22-40 22-25 22-2-22-2-22-25-22-40-14-44-14-68Z",
    eyes: -62,
    reach: 25,
    markings: (pen) => pen.tube("M-18-46Q-2-30 22-22", "#d9463c", 5),
    gear(pen) {
      pen.solid("M-33-72Q-12-82 0-97 12-82 33-72 0-66-33-72Z", "#e5c083");
      pen.line("M0-94L-15-72M0-94V-71M0-94L15-72", WOOD, 1.3);
    },
    weapon(pen) {
      pen.tube("M0 26V-46", WOOD, 2.5);
      pen.solid("M0-46Q-10-40-7-30L0-36 7-30Q10-40 0-46Z", "#d9463c");
      pen.solid("M0-67L6-52 0-44-6-52Z", STEEL);
    },
  },
  green: {
    skin: "#62c94f",
    shade: "#36983f",
    body: "M0-76C20-76 28-56 28-38S18-8 0-8-28-20-28-38-20-76 0-76Z",
    eyes: -48,
    reach: 30,
    markings(pen) {
      pen.line("M-8-76Q-28-42-12-8M3-26V-8M20-32Q20-20 15-10M2-76V-66", "#1f7238", 4.5);
      pen.solid("M-30-66Q0-70 30-66v8Q0-62-30-58Z", CREAM);
    },
    gear(pen) {
      pen.solid("M-23-62Q-36-74-44-66-34-62-23-62-38-58-40-48-28-50-23-62Z", CREAM);
      pen.tube("M0-77C-2-92 16-94 14-85 13-81 8-82 8-85", LEAF, 1.6);
    },
    weapon(pen) {
      pen.tube("M0 24V-52", "#d3e27a", 4.5);
      pen.line("M-3 12h6M-3-14h6M-3-28h6M-3-42h6", INK, 1.6);
      pen.solid("M3-42Q10-56 20-52 14-42 3-42Z", LEAF);
    },
  },
  cyan: {
    skin: "#4adfd6",
    shade: "#20a5b0",
    body: "M-13-62C-10-74-14-84-22-81-30-78-33-88-24-93-4-101 10-82 14-64 17-52 26-44 26-29 26-1-26-1-26-29-26-44-16-50-13-62Z",
    eyes: -51,
    reach: 28,
    markings(pen) {
      pen.fill("M-30-59H30v16H-30Z", "#1f4560");
      pen.line("M-12-24h0M-2-17h0M10-22h0M-5-72h0M-8-84h0", CREAM, 3.5);
    },
    gear: (pen) => pen.solid("M-19-52L-40-58-35-50-41-41Z", "#1f4560"),
    weapon(pen) {
      pen.solid("M-3-7Q2-30-5-50 18-34 5-7Z", STEEL);
      pen.tube("M-5-6H7", GOLD, 2.5);
    },
  },
  blue: {
    skin: "#5590ff",
    shade: "#345dd1",
    body: "M-19-50C-24-82 24-82 19-50 30-48 38-38 31-30 36-16 24-10 17-13 10-5-10-5-17-13-24-10-36-16-31-30-38-38-30-48-19-50Z",
    eyes: -55,
    reach: 33,
    markings: (pen) =>
      pen.line("M-26-30q6 8 13 0 6 8 13 0 6 8 13 0 6 8 13 0M-19-20q6 8 13 0 6 8 13 0 6 8 13 0", "#cfe2ff", 2.2),
    gear(pen) {
      pen.solid("M2-79Q0-102-24-94-34-88-32-72-22-88-6-78Z", "#fff");
      pen.solid("M-22-50C-28-90 26-88 21-64H-10V-50Z", STEEL);
      pen.solid(oval(-15, -61, 3.5), GOLD);
    },
    weapon(pen) {
      pen.tube("M0 24V-36", "#2c4a9a", 2.5);
      pen.tube("M-9-54Q-11-36 0-36T9-54M0-36V-60", GOLD, 2.6);
    },
  },
  violet: {
    skin: "#b878f5",
    shade: "#8748cc",
    body: "M-10-39A17 17 0 1 1 10-39C28-34 27-8 0-8S-28-34-10-39Z",
    eyes: -52,
    reach: 25,
    markings: (pen) => pen.fill("M3-32l3 7 7 3-7 3-3 7-3-7-7-3 7-3Z", GOLD),
    gear(pen) {
      pen.solid("M-15-65Q-10-80-12-86L-26-88Q-4-108 6-86L15-65Z", "#43307f");
      pen.solid(oval(0, -65, 27, 5), "#57409f");
      pen.fill(oval(1, -78, 3.5), GOLD);
    },
    weapon(pen) {
      pen.tube("M0 22V-34", "#5a3528", 2.6);
      pen.fill(oval(0, -44, 15), "#ffeaff66");
      pen.solid("M0-56L8-44 0-33-8-44Z", "#ffb3ee");
    },
  },
};

export function paintWarrior(pen: Pen, kind: WarriorKind, { gait, pace, strike, dead }: Pose) {
  const { skin, shade, body, eyes, reach, markings, gear, weapon } = WARRIORS[kind];
  const swing = Math.sin(gait) * pace;
  for (const side of [-1, 1]) {
    pen.at(side * 9, -16, side * swing * 0.75, () => {
      pen.tube("M0 0V12", shade, 3.5);
      pen.solid("M-5 16Q-5 8 2 9T10 16Z", "#5a3528");
    });
  }
  pen.at(0, -2 - Math.abs(swing) * 4, swing * 0.06 + strike * 0.2, () => {
    pen.solid(oval(-reach - swing * 3, -32, 5), shade);
    pen.fill(body, shade);
    pen.inside(body, () => {
      pen.at(5, -5, 0, () => pen.fill(body, skin));
      markings(pen);
    });
    pen.line(body);
    pen.at(4, eyes, 0, () => {
      for (const x of [-6, 6]) paintEye(pen, x, 0, dead);
      if (!dead) pen.line("M-11-7l8 2.5M11-7l-8 2.5", INK, 2);
      if (strike > 0.2 || dead) pen.fill(oval(1, 10, 3.5, 3), INK);
      else pen.line("M-3 9Q1 12 5 9", INK, 1.8);
    });
    gear(pen);
    pen.at(reach, -31, 0.16 - swing * 0.14 + strike * 1.3, () => {
      weapon(pen);
      pen.solid(oval(0, 0, 5.2), skin);
    });
  });
}

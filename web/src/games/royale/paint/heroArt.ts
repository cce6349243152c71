/**
 * The sprites and portraits of the heroes and the pet.
 * Each figure stands on the origin and looks to the right. What it holds points to the right from its grip.
 */
import { INK, oval, type Pen } from "../../pen";
import type { HeroName } from "../view";
import { GOLD, WHITE } from "./palette";
import { Sprite, star, type Box, type Drawing } from "./sprite";

type Pose = "front" | "fierce" | "back";
const SIZE = 1.25;
const BODY: Box = [-48, -102, 96, 108];
const SHADE = "#2b1d2a26";
const BLUSH = "#ff7d7d80";

function eyes(pen: Pen, x: number, y: number, apart: number, pose: Pose, radius = 3.4) {
  for (const sign of [-1, 1]) {
    const eye = x + sign * apart;
    pen.fill(oval(eye, y, radius, radius * 1.25), INK);
    pen.fill(oval(eye + 1, y - 1.5, radius * 0.4), WHITE);
    if (pose === "fierce") pen.line(`M${eye + sign * 5} ${y - 9}l${-sign * 9} 4.5`, INK, 3);
  }
}

/** Paints a shape with shading, lit from the upper left. */
function shaded(pen: Pen, shape: string | Path2D, colour: string, light: Path2D) {
  pen.fill(shape, colour);
  pen.fill(shape, SHADE);
  pen.inside(shape, () => pen.fill(light, colour));
  pen.line(shape);
}

/** A hedgehog, who blows burrs out of a horn. */
function hedgehog(pen: Pen, pose: Pose) {
  const quills = (x: number) =>
    pen.at(x, -39, 0.2, () => {
      shaded(pen, star(12, 37, 27), "#d9601f", oval(-4, -7, 36));
      pen.at(0, 0, 0.26, () => pen.fill(star(12, 26, 18), "#f58f32"));
    });
  if (pose === "back") {
    for (const x of [-13, 15]) pen.solid(oval(x, -66, 7), "#ffe2b3");
    quills(0);
    return pen.at(0, -39, 0, () => pen.fill(star(7, 14, 8), "#ffb95c"));
  }
  quills(-6);
  shaded(pen, oval(3, -19, 19, 15), "#2f7fd0", oval(-1, -22, 19, 15));
  for (const x of [-13, 17]) {
    pen.solid(oval(x, -58, 7), "#ffe2b3");
    pen.fill(oval(x, -58, 3.2), "#f59a86");
  }
  shaded(pen, "M-18-41q0-19 20-19 16 0 21 13l9 4q2 8-8 13-8 7-22 7-20 0-20-18z", "#ffe9c4", oval(2, -47, 32, 20));
  pen.solid("M-9-58l5 8 4-6 5 6 5-9q-9-6-19-1z", "#f58f32");
  eyes(pen, 8, -42, 8.5, pose);
  pen.fill(oval(31, -42, 4.5), INK);
  pen.fill(oval(-8, -35, 4.5, 3), BLUSH);
  if (pose === "fierce") pen.solid(oval(12, -31, 4, 3), "#b3303c");
  else pen.line("M6-33q5 4.5 11 0", INK, 2);
}

/** An owl in a tall hat, who calls a piglet with a bell. */
function owl(pen: Pen, pose: Pose) {
  shaded(pen, "M-17-42h34q9 20 9 33l-9 4-8-3-9 4-9-4-8 3-9-4q0-13 9-33z", "#12a594", oval(-7, -28, 25, 28));
  shaded(pen, oval(0, -42, 24, 19), "#b07a55", oval(-4, -46, 24, 19));
  if (pose === "back") pen.line("M-10-38l4 4 4-4M3-36l4 4 4-4M-8-20v9M8-20v9", "#2b1d2a70", 2);
  else {
    pen.fill("M-4-23h14q4 9 1 16l-11 2-6-3q-2-8 2-15z", "#fff1d6");
    pen.line("M-1-17l3 3 3-3M3-11l2 2 2-2", "#b07a55", 1.6);
    for (const x of [-6, 13]) pen.fill(oval(x, -40, 11.5), "#fff6e3");
    for (const x of [-5.5, 13.5]) pen.fill(oval(x, -40, 7), GOLD);
    eyes(pen, 4.5, -40, 9.5, pose, 4.2);
    pen.solid("M0-35q4-4 8 0l-4 8z", "#ff9a2e");
  }
  shaded(pen, "M-35-52q35-17 70 0-8 5-35 2-27 3-35-2z", "#3b55c9", oval(-6, -60, 40, 10));
  const crown = "M-18-57q6-12 6-25-7 0-14 5 3-22 22-21 13 2 23 41-18 5-37 0z";
  shaded(pen, crown, "#4d6bf0", oval(-14, -80, 22, 34));
  pen.solid("M-18-57l3-8q16 4 32 0l2 8q-18 5-37 0z", GOLD);
  pen.at(1, -77, -0.3, () => pen.fill(star(4, 6, 2.2), WHITE));
  pen.solid(oval(-27, -74, 4), GOLD);
}

/** An iron stove in oven gloves. */
function stove(pen: Pen, pose: Pose) {
  pen.fill(oval(-25, -94, 6, 5), "#ffffffb0");
  pen.fill(oval(-17, -88, 5, 4), "#ffffffe0");
  pen.solid("M-22-64v-15h13v15z", "#4b5168");
  pen.solid("M-25-84h19v7h-19z", "#e08a3c");
  shaded(pen, "M-28-64h56q9 26 3 48-2 9-12 9h-38q-10 0-12-9-6-22 3-48z", "#77829f", oval(-9, -44, 37, 36));
  pen.solid("M-30-70h60q5 0 5 4t-5 5h-60q-5-1-5-5t5-4z", "#e08a3c");
  pen.line("M-28-67h22", "#ffd09a", 2);
  for (const [x, y] of [
    [-27, -54],
    [-29, -22],
    [29, -22],
  ] as const)
    pen.fill(oval(x, y, 2), "#cdd5ea");
  if (pose === "back") {
    pen.solid("M-16-50h32v28h-32z", "#565e7a");
    return pen.line("M-9-43h18M-9-36h18M-9-29h18", "#ffab3d", 3);
  }
  for (const x of [-6, 17]) pen.solid(oval(x, -49, 7.5), WHITE);
  eyes(pen, 7, -49, 11.5, pose, 3.2);
  const grate =
    pose === "fierce" ? "M-15-38h41q2 26-12 26h-17q-14 0-12-26z" : "M-15-36q20 4 41 0 0 21-14 21h-13q-14 0-14-21z";
  pen.fill(grate, "#f2541b");
  pen.inside(grate, () => {
    pen.fill("M-12-10l3-18 6 6 8-12 7 11 8-6 3 19z", GOLD);
    pen.line("M-5-40v30M5.5-40v30M16-40v30", INK, 2.6);
  });
  pen.line(grate);
}

/** A hare in goggles, with a dart bow. */
function hare(pen: Pen, pose: Pose) {
  pen.solid("M-6-31q-16-10-37-7l7 6-8 7q20 3 36 0z", "#f2338c");
  for (const [x, lean] of [
    [-6, -0.62],
    [6, -0.2],
  ] as const)
    pen.at(x, -56, lean, () => {
      pen.solid("M-5 0q-9-27 3-43 15 14 7 43z", WHITE);
      if (pose !== "back") pen.fill("M-1-5q-5-19 0-29 6 11 2 29z", "#ffa9c4");
    });
  if (pose !== "back") pen.solid(oval(-14, -13, 6), WHITE);
  shaded(pen, oval(0, -19, 13, 15), "#47406e", oval(-3, -22, 13, 15));
  if (pose === "back") pen.solid(oval(0, -12, 6.5), WHITE);
  pen.tube("M-11-29q12 6 24 0", "#f2338c", 5);
  shaded(pen, oval(2, -46, 19, 16), WHITE, oval(0, -50, 21, 16));
  pen.line("M-16-50q18-3 36 0", "#47406e", 5);
  if (pose === "back") return;
  for (const x of [-1, 15]) {
    pen.solid(oval(x, -49, 8.5), "#ffb627");
    pen.fill(oval(x, -49, 5.6), "#d3f8ff");
  }
  eyes(pen, 8, -49, 8, pose, 2.8);
  pen.fill(oval(9, -39, 2.8, 2), "#f2338c");
  pen.line("M4-36q3 3 5 0 2 3 5 0", INK, 1.6);
}

function horn(pen: Pen) {
  pen.solid("M2-3h14q12-1 20-11v28q-8-10-20-11h-14z", GOLD);
  pen.line("M19-2q8-1 13-6", WHITE, 2);
  pen.solid(oval(37, 0, 4.5, 14), "#b9770e");
  pen.solid(oval(11, 4, 5.5), "#ffe2b3");
}

function bellStaff(pen: Pen) {
  pen.tube("M0 0h28q13 0 13-9 0-7-8-6", "#c98f52", 3.5);
  pen.solid("M25 13q3-2 3-6 0-6 5-6t5 6q0 4 3 6z", GOLD);
  pen.fill(oval(33, 15, 2.5), INK);
  pen.solid(oval(12, 1, 7, 5.5), "#b07a55");
}

function glove(pen: Pen) {
  pen.solid("M12-8q2-11 10-9 4 2 3 6 15-1 15 12t-16 12l-12-2z", "#ee4b3e");
  pen.line("M21-4l10 11M28-6l8 8M21 7l11-11", "#ffb3a3", 1.5);
  pen.solid("M6-10h8v23h-8z", WHITE);
}

function dartBow(pen: Pen) {
  pen.line("M23-14l-11 14 11 14", WHITE, 1.6);
  pen.tube("M4 0h28", "#8a5a3c", 4);
  pen.tube("M23-14q13 14 0 28", "#ffb627", 3);
  pen.solid("M33-4l9 4-9 4z", "#d3f8ff");
  pen.solid(oval(10, 3, 5), WHITE);
}

function piglet(pen: Pen, biting: boolean) {
  pen.tube("M-22-24q-10-2-7-9 5-1 2 5", "#ffa3b5", 1.5);
  shaded(pen, oval(0, -22, 24, 18), "#ffb0c0", oval(-2, -27, 25, 18));
  pen.inside(oval(0, -22, 23, 17), () => pen.solid("M-17-44h13v26q-6 4-13 0z", "#4d6bf0"));
  pen.solid("M2-35q-3-10 2-13 8 3 9 11zM16-37q2-8 8-8 2 6-2 13z", "#f2789a");
  if (biting) pen.solid(oval(17, -11, 8, 6), "#b3303c");
  pen.solid("M9-12q-7-4-5-12 3 6 8 6z", WHITE);
  pen.solid(oval(20, -19, 9, 6.5), "#f2789a");
  pen.line("M17-20v2M23-20v2");
  eyes(pen, 14, -29, 6, biting ? "fierce" : "front", 2.4);
}

const foot = (colour: string, length: number) =>
  new Sprite([-18, -12, 36, 24], (pen) => pen.solid(oval(2, -4, length, 5.5), colour), SIZE);

function whitened(draw: Drawing): Drawing {
  return (pen) => {
    draw(pen);
    pen.context.globalCompositeOperation = "source-atop";
    pen.context.fillStyle = "#ffffffc0";
    pen.context.fillRect(...BODY);
  };
}

function figure(body: (pen: Pen, pose: Pose) => void, held: Drawing, feet: Sprite, height: number, stance: number) {
  const from = (pose: Pose) => new Sprite(BODY, (pen) => body(pen, pose), SIZE);
  const [front, fierce, back] = [from("front"), from("fierce"), from("back")];
  const struck = new Sprite(BODY, whitened(fierce.draw), SIZE);
  return { front, fierce, back, struck, held: new Sprite([-6, -24, 54, 48], held, SIZE), feet, height, stance };
}

/**
 * Each hero's sprites and sizes, the sizes in the rules' units.
 * `height` is where the labels begin, and `stance` is half the gap between the feet.
 */
export const FIGURES = {
  scatter: figure(hedgehog, horn, foot("#8a4a26", 8), 420, 62),
  tamer: figure(owl, bellStaff, foot("#ff9a2e", 7), 520, 55),
  bruiser: figure(stove, glove, foot("#3d4258", 10), 460, 110),
  dasher: figure(hare, dartBow, foot(WHITE, 10), 510, 50),
} satisfies Record<HeroName, unknown>;

const PET_BOX: Box = [-36, -54, 72, 60];
export const PET = {
  idle: new Sprite(PET_BOX, (pen) => piglet(pen, false), 1.15),
  biting: new Sprite(PET_BOX, (pen) => piglet(pen, true), 1.15),
  feet: foot("#a8566e", 5),
};

const BACKDROPS = { scatter: "#ffe08a", tamer: "#b5ecd9", bruiser: "#ffc2a8", dasher: "#c5c8ff" };
export const PORTRAIT_BOX: Box = [-56, -103, 112, 112];

export function drawPortrait(pen: Pen, name: HeroName) {
  const { front, held, feet, stance } = FIGURES[name];
  pen.context.fillStyle = BACKDROPS[name];
  pen.context.fillRect(...PORTRAIT_BOX);
  pen.at(0, -44, 0, () => pen.fill(star(10, 78, 40), "#ffffff59"));
  pen.fill(oval(0, 0, 34, 6), SHADE);
  for (const sign of [-1, 1]) pen.at((sign * stance) / 6, 0, 0, () => feet.draw(pen));
  front.draw(pen);
  const boxer = name === "bruiser";
  if (boxer) pen.at(-22, -16, -2.1, () => held.draw(pen));
  pen.at(boxer ? 33 : 8, boxer ? -16 : -15, boxer ? -1.2 : -0.1, () => {
    if (boxer) pen.context.translate(-8, 0);
    held.draw(pen);
  });
}

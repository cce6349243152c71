/** Paints the background at 1200 by 900: a valley between a garden and crags, by day or by night. */
import { oval, type Pen } from "../../pen";

const DAY = {
  sky: ["#8fcdea", "#ffefc4"],
  sunOrMoon: "#fffbe6",
  peaks: ["#a9c6d2", "#7fa9ae", "#5d9480"],
  ground: ["#9ccb68", "#c9cf7c", "#dcc088", "#bf9f8c"],
  path: "#f0dca6",
  grass: "#5f9c47",
  bush: ["#3c7d46", "#57a04e"],
  rock: ["#77647c", "#9c879a"],
};
const NIGHT: typeof DAY = {
  sky: ["#141a45", "#5b4c8c"],
  sunOrMoon: "#f5f1d8",
  peaks: ["#474580", "#34396b", "#274a5c"],
  ground: ["#2f6c5c", "#426f78", "#586590", "#63538c"],
  path: "#8fa3cf",
  grass: "#1f4f49",
  bush: ["#1c4740", "#2b6350"],
  rock: ["#39304f", "#584a73"],
};
type Palette = typeof DAY;
type Random = (from: number, to: number) => number;

const HORIZON = 150;
const MEADOW = `M0 ${HORIZON}Q300 128 600 148T1200 142V900H0Z`;

/** Returns a random generator with a fixed seed, so that the scenery is the same after a resize. */
function seededRandom(): Random {
  let state = 7;
  return (from, to) => from + ((state = (state * 48271) % 2147483647) / 2147483647) * (to - from);
}

function linearGradient({ context }: Pen, toX: number, toY: number, colours: string[]) {
  const gradient = context.createLinearGradient(0, 0, toX, toY);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

function paintBackground(pen: Pen, palette: Palette, random: Random) {
  pen.fill("M0 0H1200V170H0Z", linearGradient(pen, 0, HORIZON, palette.sky));
  if (palette === NIGHT)
    for (let n = 0; n < 70; n++) pen.fill(oval(random(0, 1200), random(0, 100), random(0.6, 1.7)), "#fffc");
  for (const radius of [70, 50]) pen.fill(oval(600, 62, radius), `${palette.sunOrMoon}26`);
  pen.fill(oval(600, 62, 32), palette.sunOrMoon);
  palette.peaks.forEach((colour, range) => {
    for (let x = -40; x < 1240; x += random(50, 120)) {
      const rise = random(0.55, 1) * (150 - range * 42) * (0.4 + Math.abs(x - 600) / 900);
      const [half, top] = [random(50, 80) + range * 20, 160 - rise];
      pen.fill(
        new Path2D(
          `M${x - half} 165C${x - half / 3} 140 ${x - half / 2} ${top} ${x} ${top}S${x + half / 3} 140 ${x + half} 165Z`,
        ),
        colour,
      );
    }
    pen.fill("M0 0H1200V170H0Z", linearGradient(pen, 0, 170, ["#fff0", "#fff0", "#ffffff24"]));
  });
}

function paintGround(pen: Pen, palette: Palette, random: Random) {
  pen.fill(MEADOW, linearGradient(pen, 1200, 60, palette.ground));
  pen.inside(MEADOW, () => {
    for (let n = 0; n < 260; n++) {
      const stroke = oval(random(0, 1200), random(HORIZON, 900), random(30, 120), random(4, 16));
      pen.fill(stroke, n % 2 ? "#ffffff0b" : "#2b1d2a08");
    }
    for (let n = 0; n < 70; n++)
      pen.fill(oval(random(430, 790), random(330, 720), random(60, 190), random(14, 50)), `${palette.path}12`);
  });
  for (let n = 0; n < 150; n++) {
    const [x, y] = [random(0, 1200), random(HORIZON + 20, 900)];
    pen.at(x, y, 0, () => {
      pen.context.scale(0.5 + y / 1100, 0.5 + y / 1100);
      if (x < random(250, 750)) {
        pen.line("M-3 0L-8-9M0 0V-13M3 0L9-8", palette.grass, 2.2);
        if (n % 4 === 0) pen.fill(oval(0, -15, 3.5), n % 8 ? "#fff6dc" : "#ffc2cf");
      } else if (n % 3 === 0) {
        pen.fill("M-8 0L-5-6 3-8 9 0Z", `${palette.rock[0]}88`);
      } else if (x > 800 && n % 3 === 1) {
        pen.line("M-20 0l12-3 8 4 16-4M0 1l4 7", `${palette.rock[0]}55`, 1.6);
      }
    });
  }
}

function paintBush(pen: Pen, palette: Palette, random: Random, x: number, y: number, size: number) {
  palette.bush.forEach((colour, layer) => {
    for (let n = 0; n < 7; n++)
      pen.fill(
        oval(x + random(-size, size), y - layer * 6 - random(0, size / 2), size * random(0.3, 0.55 - layer * 0.15)),
        colour,
      );
  });
}

function paintCrag(pen: Pen, palette: Palette, x: number, y: number, size: number) {
  pen.at(x, y, 0, () => {
    pen.context.scale(size, size);
    pen.fill(oval(0, 0, 44, 7), "#2b1d2a22");
    pen.fill("M-36 0L-26-34-15-25-2-68 14-42 22-47 38 0Z", palette.rock[0] ?? "");
    pen.fill("M-36 0L-26-34-21-8-15-25-2-68-1-26-9 0Z", palette.rock[1] ?? "");
  });
}

function paintFlag(pen: Pen, x: number, facing: number, cloth: string, emblem: string) {
  pen.at(x, 176, 0, () => {
    pen.context.scale(facing, 1);
    pen.tube("M0 0V-118", "#7a5233", 3);
    pen.solid("M3-114Q36-122 72-110L58-92 72-72Q36-82 3-72Z", cloth);
    pen.fill(emblem, "#fff3d6");
  });
}

export function paintField(pen: Pen, night: boolean) {
  const [palette, random] = [night ? NIGHT : DAY, seededRandom()];
  paintBackground(pen, palette, random);
  paintGround(pen, palette, random);
  for (const x of [10, 90, 170, 260, 370]) paintBush(pen, palette, random, x, 158 - x / 40, 40 - x / 16);
  for (const x of [860, 950, 1020, 1170, 1100]) paintCrag(pen, palette, x, random(154, 172), (x - 700) / 380);
  paintFlag(pen, 60, 1, "#e0483a", "M27-99a6 6 0 1 1 6 0 9 9 0 1 1-6 0Z");
  paintFlag(pen, 1140, -1, "#3a2b5c", "M16-106h12l-5 25ZM32-106h12l-7 25Z");
  for (const x of [0, 90, 190]) paintBush(pen, palette, random, x, 912, 70 - x / 6);
  for (const x of [1010, 1100, 1180]) paintCrag(pen, palette, x, 912, (x - 900) / 170);
}

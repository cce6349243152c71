/** Paints a snake, its crash, its pending move and its name tag. */
import type { Palette } from "./palette";
import type { Cell } from "./view";

type Pen = CanvasRenderingContext2D;

export interface Figure {
  line: Cell[];
  heading: number;
  striped: boolean;
  mine: boolean;
  beaten: boolean;
}

const BODY_WIDTH = 0.68;
const HEAD_RADIUS = 0.42;
const OUTLINE = 0.055;

// In all of these one unit is one cell, and whole numbers are the cells' centres.

function disc(pen: Pen, colour: string, x: number, y: number, radius: number) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function stroke(pen: Pen, colour: string, width: number, line: readonly Cell[]) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  for (const [y, x] of line) pen.lineTo(x, y);
  pen.stroke();
}

/** Draws at a cell, turned so that `direction` is up. */
function facing(pen: Pen, [y, x]: Cell, direction: number, draw: () => void) {
  pen.save();
  pen.translate(x, y);
  pen.rotate((direction * Math.PI) / 2);
  draw();
  pen.restore();
}

/** Calls back at even distances from the head, so that the pattern travels with the snake. */
function alongLine(pen: Pen, line: Cell[], spacing: number, draw: () => void) {
  let ahead = spacing;
  line.reduce((from, to) => {
    const [down, right] = [to[0] - from[0], to[1] - from[1]];
    const length = Math.hypot(down, right);
    for (; ahead < length + 0.001; ahead += spacing) {
      const at: Cell = [from[0] + (down * ahead) / length, from[1] + (right * ahead) / length];
      facing(pen, at, Math.atan2(-right, down) / (Math.PI / 2), draw);
    }
    ahead -= length;
    return to;
  });
}

const chevron = (size: number): Cell[] => [
  [size / 2, -size],
  [-size / 2, 0],
  [size / 2, size],
];

export function paintBody(pen: Pen, { line, striped, mine }: Figure, palette: Palette) {
  const { skin, trim } = striped ? palette.striped : palette.spotted;
  const [y, x] = line[0] ?? [0, 0];
  const edge = mine ? palette.mark : palette.ink;
  stroke(pen, edge, BODY_WIDTH + 2 * OUTLINE, line);
  disc(pen, edge, x, y, HEAD_RADIUS + OUTLINE);
  stroke(pen, skin, BODY_WIDTH, line);
  alongLine(pen, line, 1, () => (striped ? stroke(pen, trim, 0.13, chevron(0.19)) : disc(pen, trim, 0, 0, 0.13)));
}

export function paintHead(pen: Pen, { line, heading, striped, beaten }: Figure, palette: Palette) {
  facing(pen, line[0] ?? [0, 0], heading, () => {
    disc(pen, (striped ? palette.striped : palette.spotted).skin, 0, 0, HEAD_RADIUS);
    for (const x of [-0.18, 0.18]) {
      disc(pen, palette.mark, x, -0.09, 0.15);
      if (beaten) {
        for (const slant of [-0.07, 0.07])
          stroke(pen, palette.ink, 0.05, [
            [-0.16, x - slant],
            [-0.02, x + slant],
          ]);
      } else {
        disc(pen, palette.ink, x, -0.135, 0.08);
      }
    }
  });
}

export function paintCrash(pen: Pen, { line, heading }: Figure, palette: Palette) {
  facing(pen, line[0] ?? [0, 0], heading, () => {
    for (const angle of [-1.1, -0.4, 0.4, 1.1]) {
      const ray = [0.58, 0.8].map((reach): Cell => [-Math.cos(angle) * reach, Math.sin(angle) * reach]);
      stroke(pen, palette.spark, 0.08, ray);
    }
  });
}

export function paintPendingMove(pen: Pen, target: Cell, direction: number, palette: Palette) {
  facing(pen, target, direction, () => {
    disc(pen, palette.spark, 0, 0, 0.29);
    stroke(pen, palette.ink, 0.08, chevron(0.13));
  });
}

export function paintTag(pen: Pen, [y, x]: Cell, below: boolean, text: string, palette: Palette) {
  facing(pen, [y + (below ? 0.92 : -0.92), x], 0, () => {
    const tip = below ? -1 : 1;
    pen.fillStyle = palette.mark;
    pen.beginPath();
    pen.roundRect(-0.62, -0.27, 1.24, 0.54, 0.27);
    pen.fill();
    pen.beginPath();
    pen.moveTo(-0.14, 0.25 * tip);
    pen.lineTo(0, 0.42 * tip);
    pen.lineTo(0.14, 0.25 * tip);
    pen.fill();
    // Browsers round up a font that is smaller than a pixel.
    pen.scale(0.01, 0.01);
    pen.font = `800 36px ${palette.font}`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = palette.ink;
    pen.fillText(text, 0, 2);
  });
}

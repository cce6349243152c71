/** Canvas helpers for the cartoon style that several games share. */

export const INK = "#2b1d2a";
const OUTLINE = 2.4;

const paths = new Map<string, Path2D>();

/** Parse SVG path data, with a cache: figures are drawn from the same few outlines in every frame. */
function parsed(shape: string | Path2D) {
  if (typeof shape !== "string") return shape;
  const path = paths.get(shape) ?? new Path2D(shape);
  paths.set(shape, path);
  return path;
}

export function oval(x: number, y: number, across: number, down = across) {
  const path = new Path2D();
  path.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  return path;
}

type Shape = string | Path2D;
type Paint = string | CanvasGradient;

/** Draws in a cartoon style: flat colour inside a dark line. A string is SVG path data that never varies. */
export class Pen {
  constructor(readonly context: CanvasRenderingContext2D) {
    context.lineCap = context.lineJoin = "round";
  }

  fill(shape: Shape, paint: Paint) {
    this.context.fillStyle = paint;
    this.context.fill(parsed(shape));
  }

  line(shape: Shape, paint: Paint = INK, width = OUTLINE) {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    this.context.stroke(parsed(shape));
  }

  solid(shape: Shape, paint: Paint) {
    this.fill(shape, paint);
    this.line(shape);
  }

  /** A thick line with an outline: a limb, a shaft or a coil. */
  tube(shape: Shape, paint: Paint, width: number) {
    this.line(shape, INK, width + 2 * OUTLINE);
    this.line(shape, paint, width);
  }

  at(x: number, y: number, angle: number, draw: () => void) {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(angle);
    draw();
    this.context.restore();
  }

  inside(shape: Shape, draw: () => void) {
    this.context.save();
    this.context.clip(parsed(shape));
    draw();
    this.context.restore();
  }
}

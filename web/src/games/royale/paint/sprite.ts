/** Cached vector drawings, and the canvas helpers that make them. */
import { Pen } from "../../pen";

/** The drawing units in a tile. Sprites are drawn in these points. */
export const GRID = 60;
/** The resolutions for cached sprites, in pixels a tile. The first that is sharp enough is used. */
const DENSITIES = [20, 30, 45, 60, 90, 120];
export const densityFor = (tilePixels: number) => DENSITIES.find((each) => each >= tilePixels) ?? 120;

export type Box = readonly [left: number, top: number, width: number, height: number];
export type Drawing = (pen: Pen) => void;

export function contextOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings) {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}

/** Resizes and clears the canvas, and returns a pen whose coordinates fit the box to it. */
export function penOn(canvas: HTMLCanvasElement, [left, top, width, height]: Box, pixelsPerPoint: number) {
  canvas.width = Math.max(1, Math.round(width * pixelsPerPoint));
  canvas.height = Math.max(1, Math.round(height * pixelsPerPoint));
  const context = contextOf(canvas);
  context.scale(canvas.width / width, canvas.height / height);
  context.translate(-left, -top);
  return new Pen(context);
}

/** A picture that is drawn once for each density, and then only copied. */
export class Sprite {
  static readonly all: Sprite[] = [];
  private readonly images = new Map<number, HTMLCanvasElement>();

  constructor(
    readonly box: Box,
    readonly draw: Drawing,
    readonly size = 1,
  ) {
    Sprite.all.push(this);
  }

  image(density: number) {
    let image = this.images.get(density);
    if (!image) {
      this.images.set(density, (image = document.createElement("canvas")));
      this.draw(penOn(image, this.box, (density / GRID) * this.size));
    }
    return image;
  }
}

/** Returns the SVG path of a star around the origin. */
export function star(points: number, outer: number, inner: number) {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / points, corner % 2 ? inner : outer];
    return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

import { INK, Pen } from "../../pen";
import { TILE } from "../view";
import { WHITE } from "./palette";

/** The drawing units in a tile. Sprites are drawn in these points. */
export const GRID = 60;
const POINT = TILE / GRID;
/** The resolutions for cached sprites, in pixels a tile. The first that is sharp enough is used. */
const DENSITIES = [20, 30, 45, 60, 90, 120];
export const densityFor = (tilePixels: number) => DENSITIES.find((each) => each >= tilePixels) ?? 120;

/** The most canvas pixels to a CSS pixel. More would cost a phone much and show little. */
export const SHARPEST_RATIO = 2;

export type Box = readonly [left: number, top: number, width: number, height: number];
export type Drawing = (pen: Pen) => void;

export function contextOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings) {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}

/** Resizes and clears the canvas, and returns a pen whose coordinates fit the box to it. */
export function penOn(canvas: HTMLCanvasElement, [left, top, width, height]: Box, pixelsAPoint: number) {
  canvas.width = Math.max(1, Math.round(width * pixelsAPoint));
  canvas.height = Math.max(1, Math.round(height * pixelsAPoint));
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

/** Draws on a canvas through the camera's transform. Positions are in the rules' units. */
export class Easel {
  /** Canvas pixels to a unit, and where the map's corner falls. */
  scale = 1;
  originX = 0;
  originY = 0;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** Canvas pixels to a pixel of a label, which stays legible at any zoom. */
  labelScale = 1;
  /** Whether the viewer asked for reduced motion. */
  still = false;
  private density = GRID;
  private fontSize = 0;

  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly fontFamily = "sans-serif",
  ) {}

  /** Centres the camera on a point. Tiles begin on whole pixels, so that no seams show between them. */
  lookAt(x: number, y: number, tilePixels: number) {
    const { width, height } = this.context.canvas;
    this.scale = tilePixels / TILE;
    this.density = densityFor(tilePixels);
    this.originX = Math.round(width / 2 - x * this.scale);
    this.originY = Math.round(height / 2 - y * this.scale);
    this.left = -this.originX / this.scale;
    this.top = -this.originY / this.scale;
    this.right = this.left + width / this.scale;
    this.bottom = this.top + height / this.scale;
    this.fontSize = 0;
    this.context.lineCap = this.context.lineJoin = "round";
    this.context.textAlign = "center";
    this.context.textBaseline = "middle";
    this.toWorld();
  }

  sees(x: number, y: number, margin = 2 * TILE) {
    return x > this.left - margin && x < this.right + margin && y > this.top - margin && y < this.bottom + margin;
  }

  toWorld() {
    this.context.setTransform(this.scale, 0, 0, this.scale, this.originX, this.originY);
  }

  /** Switches to label coordinates: until `toWorld`, positions are label pixels from this point. */
  toLabel(x: number, y: number, size = 1) {
    const scale = this.labelScale * size;
    this.context.setTransform(scale, 0, 0, scale, this.originX + x * this.scale, this.originY + y * this.scale);
  }

  stamp(sprite: Sprite | undefined, x: number, y: number, size = 1) {
    if (!sprite) return;
    const { box } = sprite;
    const unit = POINT * sprite.size * size;
    this.context.drawImage(
      sprite.image(this.density),
      x + box[0] * unit,
      y + box[1] * unit,
      box[2] * unit,
      box[3] * unit,
    );
  }

  /** Draws a sprite rotated and scaled. A negative scale mirrors it. */
  stampTurned(sprite: Sprite, x: number, y: number, angle: number, across = 1, down = across) {
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
    this.context.transform(cosine * across, sine * across, -sine * down, cosine * down, x, y);
    this.stamp(sprite, 0, 0);
    this.toWorld();
  }

  /** Draws a sprite to fill a square, measured in label pixels. */
  icon(sprite: Sprite, x: number, y: number, side: number) {
    const image = sprite.image(densityFor((side * this.labelScale * GRID) / sprite.box[2]));
    this.context.drawImage(image, x - side / 2, y - side / 2, side, side);
  }

  box(colour: string, x: number, y: number, width: number, height: number, radius = 0) {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, radius);
    this.context.fill();
  }

  /** Draws text with a dark outline. */
  write(text: string, x: number, y: number, size: number, colour = WHITE) {
    const { context } = this;
    if (size !== this.fontSize) context.font = `800 ${(this.fontSize = size)}px ${this.fontFamily}`;
    context.lineWidth = size * 0.3;
    context.strokeStyle = INK;
    context.strokeText(text, x, y);
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }
}

/** Returns a pseudo-random number from 0 to 1 that depends only on its argument. */
export function lot(number: number) {
  const mixed = Math.imul(number + 7, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return (Math.imul(again ^ (again >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
}

export function star(points: number, outer: number, inner: number) {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / points, corner % 2 ? inner : outer];
    return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

/** The canvas as seen through the camera. */
import { INK } from "../../pen";
import { TILE } from "../view";
import { WHITE } from "./palette";
import { densityFor, GRID, type Sprite } from "./sprite";

const POINT = TILE / GRID;

/** The most canvas pixels to a CSS pixel. More would cost a phone much and show little. */
export const MAX_PIXEL_RATIO = 2;

/** Draws on a canvas through the camera's transform. Positions are in the rules' units. */
export class Viewport {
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
  reducedMotion = false;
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

  isVisible(x: number, y: number, margin = 2 * TILE) {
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

  drawSprite(sprite: Sprite | undefined, x: number, y: number, size = 1) {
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
  drawRotated(sprite: Sprite, x: number, y: number, angle: number, scaleX = 1, scaleY = scaleX) {
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
    this.context.transform(cosine * scaleX, sine * scaleX, -sine * scaleY, cosine * scaleY, x, y);
    this.drawSprite(sprite, 0, 0);
    this.toWorld();
  }

  /** Draws a sprite to fill a square, measured in label pixels. */
  drawIcon(sprite: Sprite, x: number, y: number, side: number) {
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
  drawText(text: string, x: number, y: number, size: number, colour = WHITE) {
    const { context } = this;
    if (size !== this.fontSize) context.font = `800 ${(this.fontSize = size)}px ${this.fontFamily}`;
    context.lineWidth = size * 0.3;
    context.strokeStyle = INK;
    context.strokeText(text, x, y);
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }
}

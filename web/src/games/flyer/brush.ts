/** Helpers that fill shapes and gradients on a 2D canvas. */

export type Brush = CanvasRenderingContext2D;

export function fillBox(brush: Brush, paint: Brush["fillStyle"], ...box: [number, number, number, number, number?]) {
  brush.fillStyle = paint;
  brush.beginPath();
  brush.roundRect(...box);
  brush.fill();
}

export function fillOval(brush: Brush, paint: Brush["fillStyle"], x: number, y: number, rx: number, ry = rx) {
  brush.fillStyle = paint;
  brush.beginPath();
  brush.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  brush.fill();
}

export function fillShape(brush: Brush, paint: Brush["fillStyle"], shape: string) {
  brush.fillStyle = paint;
  brush.fill(new Path2D(shape));
}

/** Spreads the colours evenly over the gradient. */
export function blend(gradient: CanvasGradient, colours: string[]) {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** Returns a #rrggbb or #rrggbbaa colour made fully transparent. */
export const clear = (colour: string) => `${colour.slice(0, 7)}00`;

export function fillGlow(brush: Brush, colour: string, x: number, y: number, radius: number) {
  fillOval(brush, blend(brush.createRadialGradient(x, y, 0, x, y, radius), [colour, clear(colour)]), x, y, radius);
}

/** Returns a pseudo-random number from 0 to 1 that depends only on `index`, so it is the same in every frame. */
export const scatter = (index: number) => Math.abs(Math.sin(index * 91.7 + 3.1) * 4177.3) % 1;

/** Helpers that fill shapes and gradients on a 2D canvas. */

export type Context = CanvasRenderingContext2D;

export function fillBox(
  context: Context,
  paint: Context["fillStyle"],
  ...box: [number, number, number, number, number?]
) {
  context.fillStyle = paint;
  context.beginPath();
  context.roundRect(...box);
  context.fill();
}

export function fillOval(context: Context, paint: Context["fillStyle"], x: number, y: number, rx: number, ry = rx) {
  context.fillStyle = paint;
  context.beginPath();
  context.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  context.fill();
}

export function fillShape(context: Context, paint: Context["fillStyle"], shape: string) {
  context.fillStyle = paint;
  context.fill(new Path2D(shape));
}

/** Spreads the colours evenly over the gradient. */
export function addColourStops(gradient: CanvasGradient, colours: string[]) {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** Returns a #rrggbb or #rrggbbaa colour made fully transparent. */
export const transparent = (colour: string) => `${colour.slice(0, 7)}00`;

export function fillGlow(context: Context, colour: string, x: number, y: number, radius: number) {
  fillOval(
    context,
    addColourStops(context.createRadialGradient(x, y, 0, x, y, radius), [colour, transparent(colour)]),
    x,
    y,
    radius,
  );
}

/** Returns a pseudo-random number from 0 to 1 that depends only on `index`, so it is the same in every frame. */
export const seededRandom = (index: number) => Math.abs(Math.sin(index * 91.7 + 3.1) * 4177.3) % 1;

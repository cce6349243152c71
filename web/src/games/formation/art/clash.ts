/** Paints the flash where two units fight. */
import { oval, type Pen } from "../../pen";

const BURST = "M0-34L7-13 27-24 16-4 38 4 15 10 22 31 3 17-10 36-12 13-36 14-17-2-30-22-8-14Z";
const SPARKS = 9;

/** Paints a clash at the origin. `progress` runs from 0 to 1. */
export function paintClash(pen: Pen, progress: number) {
  const { context } = pen;
  const spread = 1 - (1 - progress) ** 3;
  context.globalAlpha = Math.min(1, 2 * (1 - progress));
  pen.line(oval(0, 0, 16 + spread * 52), "#fff9", 7 * (1 - progress));
  for (let spark = 0; spark < SPARKS; spark++) {
    pen.at(0, 0, (spark * 2 * Math.PI) / SPARKS, () => {
      pen.fill(oval(24 + spread * (40 + (spark % 3) * 14), 0, 9 * (1 - progress), 2.5), "#ffe36b");
    });
  }
  const size = Math.sin(Math.PI * Math.min(1, 0.2 + progress)) * 1.1;
  context.scale(size, size);
  pen.solid(BURST, "#ffc53d");
  context.scale(0.55, 0.55);
  pen.fill(BURST, "#fff");
}

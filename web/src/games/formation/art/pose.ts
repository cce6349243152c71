/** The pose type and the eye drawing that all figures share. */
import { INK, oval, type Pen } from "../../pen";

/** A figure's animation state. It is drawn facing right, about 100 tall, with its feet at the origin. */
export interface Pose {
  /** The phase of the walking cycle, in radians. */
  gait: number;
  /** The walking speed, from 0 (standing) to 1 (full stride). */
  pace: number;
  /** The extent of a blow, from 0 (none) to 1 (its height). */
  strike: number;
  dead: boolean;
}

export function paintEye(pen: Pen, x: number, y: number, dead: boolean, white = "#fff") {
  pen.at(x, y, 0, () => {
    if (dead) return pen.line("M-3-3l6 6m0-6l-6 6");
    pen.fill(oval(0, 0, 4.4, 5), white);
    pen.fill(oval(1.3, 0.3, 2.2, 3.2), INK);
  });
}

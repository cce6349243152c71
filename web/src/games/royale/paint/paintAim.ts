/** Paints the preview of where an attack or a super will go. */
import { INK } from "../../pen";
import { BLOCKED } from "./objectArt";
import { ENEMY } from "./palette";
import { freeDistance, inBounds, type Reach } from "./reach";
import type { Viewport } from "./viewport";

const HALF_STRIP = 100;
/** The preview begins clear of the hero. */
const START = 170;
const BLOCKED_ICON_DISTANCE = 700;
const RAYS = 24;

/** Paints the aim preview. The whole reach is faint, and the part that nothing blocks is bright. */
export function paintAim(
  viewport: Viewport,
  tiles: string[],
  from: { x: number; y: number },
  angle: number,
  reach: Reach,
  colour: string,
) {
  const { context } = viewport;
  const { x, y } = from;
  const pixel = viewport.labelScale / viewport.scale;
  const finish = (paint: string, strength: number) => {
    context.globalAlpha = strength * 0.5;
    context.fillStyle = paint;
    context.fill();
    context.globalAlpha = strength * 0.8;
    context.strokeStyle = INK;
    context.lineWidth = 4 * pixel;
    context.stroke();
    context.globalAlpha = strength;
    context.strokeStyle = paint;
    context.lineWidth = 2 * pixel;
    context.stroke();
    context.globalAlpha = 1;
    context.beginPath();
  };
  context.beginPath();
  if (reach.shape === "circle") {
    const [toX, toY] = [x + Math.cos(angle) * reach.length, y + Math.sin(angle) * reach.length];
    const allowed = inBounds(toX, toY);
    for (let fraction = 0.1; fraction < 0.9; fraction += 0.08) {
      const dotX = x + (toX - x) * fraction;
      const dotY = y + (toY - y) * fraction - reach.length * 0.7 * fraction * (1 - fraction);
      context.moveTo(dotX + 26, dotY);
      context.arc(dotX, dotY, 26, 0, 2 * Math.PI);
    }
    context.moveTo(toX + reach.radius, toY);
    context.arc(toX, toY, reach.radius, 0, 2 * Math.PI);
    finish(allowed ? colour : ENEMY, 1);
    if (allowed) return;
    // The circle may be off the screen, and not everyone can tell red.
    return viewport.drawSprite(
      BLOCKED,
      x + Math.cos(angle) * BLOCKED_ICON_DISTANCE,
      y + Math.sin(angle) * BLOCKED_ICON_DISTANCE,
      1.6,
    );
  }
  context.translate(x, y);
  context.rotate(angle);
  if (reach.shape === "strip") {
    context.roundRect(START, -HALF_STRIP, reach.length - START, 2 * HALF_STRIP, 60);
    finish(colour, 0.3);
    const run = freeDistance(tiles, x, y, angle, reach.length, reach.body);
    if (run > START) context.roundRect(START, -HALF_STRIP, run - START, 2 * HALF_STRIP, 60);
  } else {
    context.arc(0, 0, START, reach.spread, -reach.spread, true);
    context.arc(0, 0, reach.length, -reach.spread, reach.spread);
    context.closePath();
    finish(colour, 0.3);
    context.arc(0, 0, START, reach.spread, -reach.spread, true);
    for (let ray = 0; ray <= RAYS; ray++) {
      const aside = reach.spread * ((2 * ray) / RAYS - 1);
      const run = Math.max(START, freeDistance(tiles, x, y, angle + aside, reach.length));
      context.lineTo(Math.cos(aside) * run, Math.sin(aside) * run);
    }
    context.closePath();
  }
  finish(colour, 1);
  viewport.toWorld();
}

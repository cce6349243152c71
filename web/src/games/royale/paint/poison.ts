/** The poison's timing and extent, and how it is painted. */
import { BORDER, COLUMNS, ROWS, TICKS_PER_RING, TILE } from "../view";
import { FUMES } from "./objectArt";
import { POISON } from "./palette";
import { seededRandom } from "./random";
import type { Viewport } from "./viewport";

export const WARNING_TICKS = 120;
const LAST_RING = ROWS / 2;
const FAR = 100 * TILE;

/** Returns the ticks until more of the ground is poisoned. The first rings lie in the water, and do not count. */
export const ticksToPoison = (rings: number, step: number) =>
  rings >= LAST_RING ? Infinity : Math.max(rings, BORDER) * TICKS_PER_RING - step;

export const isPoisoned = (rings: number, x: number, y: number) =>
  Math.min(x, y, COLUMNS * TILE - 1 - x, ROWS * TILE - 1 - y) < rings * TILE;

/** Fills the band between two insets from the map's edge. Four rectangles fill far quicker than a shape with a hole. */
export function fillRings(context: CanvasRenderingContext2D, outer: number, inner: number) {
  const [width, height, depth] = [COLUMNS * TILE - 2 * outer, ROWS * TILE - 2 * inner, inner - outer];
  context.fillRect(outer, outer, width, depth);
  context.fillRect(outer, inner + height, width, depth);
  context.fillRect(outer, inner, depth, height);
  context.fillRect(COLUMNS * TILE - inner, inner, depth, height);
}

export function paintPoison(viewport: Viewport, rings: number, step: number) {
  const { context } = viewport;
  const edge = Math.min(rings, LAST_RING) * TILE;
  const time = viewport.reducedMotion ? 0 : step;
  context.fillStyle = POISON;
  context.globalAlpha = 0.45;
  fillRings(context, -FAR, edge);
  if (ticksToPoison(rings, step) <= WARNING_TICKS) {
    const next = edge + TILE;
    context.globalAlpha = 0.24 + 0.12 * Math.sin(time * 0.4);
    fillRings(context, edge, next);
    context.globalAlpha = 1;
    context.strokeStyle = POISON;
    context.lineWidth = 36;
    context.setLineDash([130, 110]);
    context.strokeRect(next, next, COLUMNS * TILE - 2 * next, ROWS * TILE - 2 * next);
    context.setLineDash([]);
  }
  context.globalAlpha = 1;
}

/** Paints the cloud along the poison's edge. It goes under everything that stands, so that it hides nobody. */
export function paintFumes(viewport: Viewport, rings: number, step: number) {
  const time = viewport.reducedMotion ? 0 : step;
  const puff = (column: number, row: number) => {
    const [x, y] = [(column + 0.5) * TILE, (row + 0.5) * TILE];
    if (!viewport.isVisible(x, y, TILE)) return;
    const beat = time * 0.1 + 7 * seededRandom(row * COLUMNS + column);
    viewport.drawSprite(FUMES, x + 14 * Math.cos(beat), y + 16 * Math.sin(beat), 0.78 + 0.1 * Math.sin(beat * 1.3));
  };
  const ring = Math.min(rings, LAST_RING) - 1;
  for (let column = ring; column < COLUMNS - ring; column++) puff(column, ring);
  for (let row = ring + 1; row < ROWS - 1 - ring; row++) {
    puff(ring, row);
    puff(COLUMNS - 1 - ring, row);
  }
  for (let column = ring; column < COLUMNS - ring; column++) puff(column, ROWS - 1 - ring);
}

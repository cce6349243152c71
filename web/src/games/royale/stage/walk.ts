/** Hero movement, a port of `walk` in games/royale/ground.py. vectors.jsonl checks that the two agree. */
import { BODY, BUSH, FLOOR, TILE, tileAt } from "../view";

export type Point = readonly [x: number, y: number];
/** A walking direction. Each part is -1, 0 or 1. */
export type Move = readonly [dx: number, dy: number];
export type CanStand = (x: number, y: number) => boolean;

const SPEED = 25;
const MAX_CORNER_SLIDE = 125;

/** Returns a test of where a hero may stand, given the map's rows and the tiles that have been cleared since. */
export function collisionTest(rows: readonly string[], cleared: readonly number[]): CanStand {
  function isOpen(x: number, y: number) {
    const tile = rows[Math.floor(y / TILE)]?.[Math.floor(x / TILE)];
    return tile === FLOOR || tile === BUSH || cleared.includes(tileAt(x, y));
  }
  return (x, y) => [x - BODY, x + BODY - 1].every((side) => isOpen(side, y - BODY) && isOpen(side, y + BODY - 1));
}

export function walk(canStand: CanStand, from: Point, [dx, dy]: Move): Point {
  let [x, y] = from;
  if (dx && canStand(x + dx * SPEED, y)) x += dx * SPEED;
  if (dy && canStand(x, y + dy * SPEED)) y += dy * SPEED;
  if (x !== from[0] || y !== from[1] || !dx === !dy) return [x, y];
  for (let aside = SPEED; aside <= MAX_CORNER_SLIDE; aside += SPEED) {
    for (const side of [1, -1]) {
      const [acrossX, acrossY] = [dy * side, dx * side];
      const slid = [x + acrossX * SPEED, y + acrossY * SPEED] as const;
      if (canStand(x + dx * SPEED + acrossX * aside, y + dy * SPEED + acrossY * aside) && canStand(...slid))
        return slid;
    }
  }
  return from;
}

/** The area that an attack or a super covers, for the aim preview. */
import {
  BODY,
  BORDER,
  BUSH,
  COLUMNS,
  FLOOR,
  radians,
  ROWS,
  TILE,
  tileAt,
  type Aim,
  type HeroStats,
  type Volley,
} from "../view";

const RAY_STEP = 25;

/** Where an attack or a super goes. `spread` is the angle from a cone's middle to its edge, in radians. */
export type Reach =
  | { shape: "cone"; length: number; spread: number }
  | { shape: "strip"; length: number; body: number }
  | { shape: "circle"; length: number; radius: number };

function volleyReach({ pellets, apart, reach }: Volley): Reach {
  if (pellets === 1) return { shape: "strip", length: reach, body: 0 };
  return { shape: "cone", length: reach, spread: radians((apart * (pellets - 1)) / 2) };
}

export function reachOf(hero: HeroStats, kind: Aim["kind"], storm: Volley): Reach {
  if (kind === "attack") return volleyReach(hero.volley);
  if (hero.name === "scatter") return volleyReach(storm);
  if (hero.name === "dasher") return { shape: "strip", length: hero.super_reach, body: BODY };
  return { shape: "circle", length: hero.super_reach, radius: hero.name === "bruiser" ? 1.5 * TILE : TILE };
}

export const inBounds = (x: number, y: number) =>
  x >= BORDER * TILE && x < (COLUMNS - BORDER) * TILE && y >= BORDER * TILE && y < (ROWS - BORDER) * TILE;

function isOpen(tiles: ArrayLike<string>, x: number, y: number) {
  const tile = tiles[tileAt(x, y)];
  return tile === FLOOR || tile === BUSH;
}

/** Returns how far a point, or a square of half side `body`, goes before something stops it. */
export function freeDistance(tiles: ArrayLike<string>, x: number, y: number, angle: number, length: number, body = 0) {
  const far = Math.max(0, body - 1);
  for (let distance = RAY_STEP; distance <= length; distance += RAY_STEP) {
    const atX = Math.round(x + Math.cos(angle) * distance);
    const atY = Math.round(y + Math.sin(angle) * distance);
    const topFits = isOpen(tiles, atX - body, atY - body) && isOpen(tiles, atX + far, atY - body);
    if (!topFits || !isOpen(tiles, atX - body, atY + far) || !isOpen(tiles, atX + far, atY + far))
      return distance - RAY_STEP;
  }
  return length;
}

/** Camera calculations: the zoom, the centre and which hero to follow. */
import { clamp } from "@vueuse/core";
import { BORDER, COLUMNS, ROWS, TILE, type RoyaleView } from "../view";

export type Framing = "player" | "spectator" | "whole";
/** The tiles shown along the screen's shorter side. A player sees the longest attack's range both ways. */
const TILES_ACROSS = { player: 21, spectator: 17 };
/** How much water is shown round the ground, in tiles. */
const SHORE = 1.5;
/** How far a player's hero may leave the middle, as a share of the screen. It stays clear of thumbs and notices. */
const MAX_PLAYER_OFFSET = 0.08;
/** The further offset along the longer side, as a share of its extra length. It shows more ground and less sea. */
const LONGER_SIDE_OFFSET = 0.3;

export function tilePixelsFor(width: number, height: number, framing: Framing) {
  const shore = 2 * (SHORE - BORDER);
  const exact =
    framing === "whole"
      ? Math.min(width / (COLUMNS + shore), height / (ROWS + shore))
      : Math.min(width, height) / TILES_ACROSS[framing];
  return Math.max(1, Math.floor(exact));
}

/** Returns the camera's centre on one axis, given the screen's `span` in units and the map's size in `tiles`. */
export function centreOn(hero: number, span: number, tiles: number, framing: Framing) {
  const middle = (tiles * TILE) / 2;
  if (framing === "whole") return middle;
  const slack = Math.max(0, middle - (BORDER - SHORE) * TILE - span / 2);
  const clamped = clamp(hero, middle - slack, middle + slack);
  const offset = span * MAX_PLAYER_OFFSET + Math.max(0, span - TILES_ACROSS.player * TILE) * LONGER_SIDE_OFFSET;
  return framing === "player" ? clamp(clamped, hero - offset, hero + offset) : clamped;
}

/** Picks the seat to follow: whoever knocked `fallen` out, or else the hero who is closest to a fight. */
export function pickTarget(view: RoyaleView, fallen?: number) {
  const victor = view.feed.find(([seat]) => seat === fallen)?.[2];
  if (view.heroes.some(([seat]) => seat === victor)) return victor ?? undefined;
  const nearestDistances = view.heroes.map(([seat, x, y]) =>
    Math.min(...view.heroes.map((other) => (other[0] === seat ? Infinity : Math.hypot(other[1] - x, other[2] - y)))),
  );
  return view.heroes[nearestDistances.indexOf(Math.min(...nearestDistances))]?.[0];
}

/** Returns the seat of the next or previous visible hero, wrapping round. */
export function nextVisibleHero(view: RoyaleView, from: number | undefined, direction: 1 | -1) {
  const seats = view.heroes.map(([seat]) => seat).sort((first, second) => (first - second) * direction);
  return seats.find((seat) => from !== undefined && (seat - from) * direction > 0) ?? seats[0];
}

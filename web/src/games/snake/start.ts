/** The first frame of a snake record. The map is drawn as in games/snake/board.py, and tested against its maps. */
import type { StartOf } from "../starts";

const [ROWS, COLUMNS] = [13, 14];
const CELLS = ROWS * COLUMNS;
const WALL_GROUPS = 5;
const STARTS = [
  [ROWS - 2, 1],
  [1, COLUMNS - 2],
] as const;

const cellAt = ([row, column]: readonly [number, number]) => row * COLUMNS + column;
const everyCell = Array.from({ length: CELLS }, (_, cell) => cell);
const INSIDE = everyCell.filter((cell) => cell > COLUMNS && cell < CELLS - COLUMNS && (cell + 1) % COLUMNS > 1);

/** Return SplitMix64's function that draws a number below a limit. */
function chance(seed: number) {
  const wrap = (value: bigint) => BigInt.asUintN(64, value);
  let state = BigInt(seed);
  return (limit: number) => {
    let mixed = (state = wrap(state + 0x9e3779b97f4a7c15n));
    mixed = wrap((mixed ^ (mixed >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = wrap((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return Number((mixed ^ (mixed >> 31n)) % BigInt(limit));
  };
}

function startsConnected(free: Set<number>) {
  const reached = new Set([cellAt(STARTS[0])].filter((cell) => free.has(cell)));
  for (const cell of reached)
    for (const near of [cell - COLUMNS, cell + 1, cell + COLUMNS, cell - 1]) if (free.has(near)) reached.add(near);
  return reached.has(cellAt(STARTS[1]));
}

/** Return a seed's map, as a digit for each cell, row by row. */
export function drawMap(seed: number): string {
  const below = chance(seed);
  for (;;) {
    const free = new Set(INSIDE);
    for (let group = 0; group < WALL_GROUPS; group++) {
      const cell = [...free][below(free.size)] ?? 0;
      const opposite = cell + COLUMNS - 1 - 2 * (cell % COLUMNS);
      for (const wall of [cell, opposite, CELLS - 1 - cell, CELLS - 1 - opposite]) free.delete(wall);
    }
    if (startsConnected(free)) return everyCell.map((cell) => (free.has(cell) ? 0 : 1)).join("");
  }
}

export default (({ rules, setup }) => {
  if (rules !== 1) return undefined;
  const digits = String(setup.options?.map ?? drawMap(setup.seed));
  const walls = Array.from({ length: ROWS }, (_, row) =>
    Array.from(digits.slice(row * COLUMNS, (row + 1) * COLUMNS), Number),
  );
  return { scene: { walls }, view: { snakes: STARTS.map((start) => [start]) } };
}) satisfies StartOf;

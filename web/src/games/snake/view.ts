/** The types of the scene and views that games/snake sends. */

/** A board position: row, then column. Between two steps they are fractions. */
export type Cell = readonly [number, number];
export type Cause = "wall" | "self" | "opponent" | "head_on" | "timeout";

export type SnakeScene = { walls: number[][] };
export type SnakeView = {
  /** Each snake's cells, head first. */
  snakes: Cell[][];
  headings: number[] | null;
  causes: (Cause | null)[];
};

/** The engine's overlay: for each seat, the cells that it reaches first. */
export type SnakeTerritory = { territory: Cell[][] };

/** The names of the directions. A move is an index into this list. */
export const DIRECTIONS = ["up", "right", "down", "left"] as const;

export function neighbour([row, column]: Cell, direction: number): Cell {
  return [row + ([-1, 0, 1, 0][direction] ?? 0), column + ([0, 1, 0, -1][direction] ?? 0)];
}

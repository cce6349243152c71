/** Row, then column. Between two steps they are fractions. */
export type Cell = readonly [number, number];
export type Cause = "wall" | "self" | "opponent" | "head_on" | "timeout";

export type SnakeScene = { walls: number[][] };
export type SnakeView = {
  /** Head first. */
  snakes: Cell[][];
  headings: number[] | null;
  causes: (Cause | null)[];
};

/** A move is an index into this. */
export const DIRECTIONS = ["up", "right", "down", "left"] as const;

export function neighbour([row, column]: Cell, direction: number): Cell {
  return [row + ([-1, 0, 1, 0][direction] ?? 0), column + ([0, 1, 0, -1][direction] ?? 0)];
}

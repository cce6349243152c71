/** The types of the scene and views that games/gomoku sends. */

export type Point = [row: number, column: number];
export type Cause = "five" | "timeout" | "resigned" | "full";

// Types rather than interfaces, which could not be narrowed from Json.
export type GomokuScene = { size: number };
export type GomokuView = {
  /** The stones in the order played, so black's have the even indexes. */
  stones: Point[];
  line: Point[] | null;
  causes: (Cause | null)[];
};

export const samePoint = (one: Point, other: Point) => one[0] === other[0] && one[1] === other[1];

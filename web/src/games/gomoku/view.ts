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

/** The kinds of threat, strongest first. */
export const THREATS = ["fives", "wins", "fours"] as const;
export type Threat = (typeof THREATS)[number];
/** The engine's overlay: for each seat, the points where it would make each kind of threat. */
export type GomokuThreats = { threats: Record<Threat, Point[]>[] };

export const samePoint = (one: Point, other: Point) => one[0] === other[0] && one[1] === other[1];

/** Interpolates a snake's body between two steps. */
import type { Cell } from "./view";

const between = (from: Cell, to: Cell, part: number): Cell => [
  from[0] + (to[0] - from[0]) * part,
  from[1] + (to[1] - from[1]) * part,
];

/** How far into a fatal move the head gets, so that it touches what it hit without covering it. */
const CRASH_REACH = 0.3;

/** Returns the line through a snake, head first, `progress` of the way from the body `before` to the one `after`. */
export function interpolateBody(before: Cell[] | undefined, after: Cell[], progress: number, crashed: boolean): Cell[] {
  const [head, neck] = after;
  if (!head || !neck) return after;
  const line = [between(neck, head, crashed ? Math.min(progress, CRASH_REACH) : progress), ...after.slice(1)];
  const [oldTail, tail] = [before?.at(-1), after.at(-1)];
  if (oldTail && tail && progress < 1) line.push(between(oldTail, tail, progress));
  return line;
}

/** Limits how much of a test run's prints is shown. */
import type { Schemas } from "@/shared/api/types";

const END_CHARACTERS = 32 * 1024;

type Printed = Pick<Schemas["BotMoved"], "move">;

/** Count how many moves, from the first, it takes to fill `END_CHARACTERS`. */
function countFilling(moves: Printed[]) {
  let room = END_CHARACTERS;
  return moves.findIndex(({ move }) => (room -= move.prints?.length ?? 0) <= 0) + 1 || moves.length;
}

/** Pick the first and last moves that printed, since a page cannot show megabytes. `gap` is the move after the cut. */
export function startAndEnd<Move extends Printed>(moves: Move[]): { shown: Move[]; gap?: Move } {
  const printed = moves.filter(({ move }) => move.prints);
  const start = countFilling(printed);
  const end = printed.length - countFilling([...printed].reverse());
  if (end <= start) return { shown: printed };
  return { shown: [...printed.slice(0, start), ...printed.slice(end)], gap: printed[end] };
}

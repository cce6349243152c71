/** Reads the placings in a match's result. */
import type { Schemas } from "@/shared/api/types";

/** Return the seat that came first alone, or undefined in a draw. */
export function winnerOf({ places }: Schemas["Result"]): number | undefined {
  return places.indexOf(1) === places.lastIndexOf(1) ? places.indexOf(1) : undefined;
}

/** Seats from first place to last. */
export const seatsByPlace = ({ places }: Schemas["Result"]): number[] =>
  [...places.keys()].sort((one, other) => (places[one] ?? 0) - (places[other] ?? 0));

export function outcomeOf(result: Schemas["Result"], seat: number | null) {
  const winner = winnerOf(result);
  const outdone = seat !== null && result.places[seat] !== Math.min(...result.places);
  if (winner === undefined && !outdone) return "draw";
  return winner === seat ? "won" : "lost";
}

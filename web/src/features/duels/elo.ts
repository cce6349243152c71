import type { Schemas } from "@/shared/api/types";

/** Null has no bound, on the side that `sign` gives. */
function signed(elo: number | null, sign: number) {
  const value = elo === null ? sign * Infinity : Math.round(elo);
  if (value === 0) return "0";
  return (value < 0 ? "−" : "+") + (elo === null ? "∞" : Math.abs(value));
}

/** For a duel with at least one game played. */
export function eloInWords({ difference, low, high }: Schemas["Elo"], won: number) {
  return { difference: signed(difference, won ? 1 : -1), low: signed(low, -1), high: signed(high, 1) };
}

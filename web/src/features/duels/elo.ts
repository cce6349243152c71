/** Formats Elo differences, and says what they show. */
import type { Schemas } from "@/shared/api/types";

/** Format a number with its sign. Null is infinite, in the direction of `sign`. */
function signed(elo: number | null, sign: number) {
  const value = elo === null ? sign * Infinity : Math.round(elo);
  if (value === 0) return "0";
  return (value < 0 ? "−" : "+") + (elo === null ? "∞" : Math.abs(value));
}

/** Say what the 95% interval shows of the first bot's strength. */
export function verdictOf({ low, high }: Schemas["Elo"]) {
  if (low !== null && low > 0) return "stronger";
  return high !== null && high < 0 ? "weaker" : "unclear";
}

/** Format the Elo difference and its interval, for a duel with at least one game played. */
export function formatElo({ difference, low, high }: Schemas["Elo"], won: number) {
  return { difference: signed(difference, won ? 1 : -1), low: signed(low, -1), high: signed(high, 1) };
}

/** Formats Elo differences, and says what they show. */
import type { Schemas } from "@/shared/api/types";

/** Format a number with its sign, or a dash for none. */
function signed(elo: number | null) {
  if (elo === null) return "—";
  const value = Math.round(elo);
  return value === 0 ? "0" : (value < 0 ? "−" : "+") + Math.abs(value);
}

/** Say what the 95% interval shows of the first bot's strength. */
export function verdictOf({ low, high }: Schemas["Elo"]) {
  if (low !== null && low > 0) return "stronger";
  return high !== null && high < 0 ? "weaker" : "unclear";
}

/** Format the Elo difference and its interval. A one-sided duel has no difference, and an interval with one end. */
export function formatElo({ difference, low, high }: Schemas["Elo"]) {
  const interval = low === null ? "atMost" : high === null ? "atLeast" : "between";
  return { difference: signed(difference), interval, low: signed(low), high: signed(high) } as const;
}

/** The limits on how many matches this device saves. */
import type { MatchSummary } from "@/shared/api/types";

export const MAX_SAVED_MATCHES = 100;
/** Long matches have a lower limit, since the frames of one can take megabytes. */
export const MAX_SAVED_LONG_MATCHES = 5;
/** The size above which a match is long, in steps times seats, since a frame grows with the seats. */
const LONG = 2000;

export type Candidate = Pick<MatchSummary, "id" | "result">;

const isLong = ({ result }: Candidate) => !!result && result.steps * result.places.length > LONG;

/** Return the ids that fit the limits, newest first. Summaries suffice, so nothing is fetched only to be dropped. */
export function idsWithinLimits(matches: Candidate[]): number[] {
  const newest = [...new Map(matches.map((match) => [match.id, match])).values()].sort(
    (one, other) => other.id - one.id,
  );
  const surplus = new Set(newest.filter(isLong).slice(MAX_SAVED_LONG_MATCHES));
  return newest
    .filter((match) => !surplus.has(match))
    .slice(0, MAX_SAVED_MATCHES)
    .map(({ id }) => id);
}

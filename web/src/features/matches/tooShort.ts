/** Tells which matches ended too soon to count. */
import type { MatchSummary } from "@/shared/api/types";

/** The origins whose matches are in the public lists, if they last long enough. */
export const LISTED_ORIGINS: MatchSummary["origin"][] = ["queue", "practice", "room", "race"];

export const isTooShort = ({ result, listed, origin }: MatchSummary) =>
  !!result && !listed && LISTED_ORIGINS.includes(origin);

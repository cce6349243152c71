/** Turns a tournament's results into the slides of its show, and finds places among them. */
import type { Schemas } from "@/shared/api/types";

// The HTTP client types a pair as an array.
export type Pairing = Omit<Schemas["Pairing"], "points"> & { points: number[] };
export type PlayedGame = Omit<Schemas["PlayedGame"], "faults"> & { faults: (string | null)[] };
export type Entrant = Schemas["Entrant"];
/** A row of the standings that is not disqualified. */
export type Standing = Schemas["TournamentStanding"] & { rank: number };

type Content =
  | { kind: "title" }
  | { kind: "bracket" | "versus" | "result"; pairing: Pairing }
  | { kind: "game"; pairing: Pairing; number: number; over: boolean }
  /** Those of `rows` whose rank is `from` or worse are shown. */
  | { kind: "standings" | "podium"; rows: Standing[]; from: number };

/** `key` names the slide in the address. `match` and `round` name what a skip passes over. */
export type Slide = Content & { key: string; match: string; round: string };
export type Span = "match" | "round";

export const TITLE: Slide = { kind: "title", key: "title", match: "title", round: "title" };
const PODIUM_RANKS = 3;
const ROWS_A_PAGE = 10;
/** The rows just below the podium, which come one rank at a time. */
const TOP_ROWS = 7;

/** Return a knockout's matches in the order of the show: by round, with the final last. */
export const inShowOrder = (pairings: Pairing[]) =>
  pairings
    .filter((each) => each.decided_by !== "bye")
    .sort((a, b) => a.round - b.round || Number(b.third_place) - Number(a.third_place) || a.slot - b.slot);

/** Return the slides as far as the results go. Only a complete show ends on the podium. */
export function slidesOf(
  tournament: Pick<Schemas["Tournament"], "format" | "status" | "standings">,
  pairings: Pairing[],
): Slide[] {
  const slides: Slide[] = [TITLE];
  for (const pairing of inShowOrder(pairings)) {
    slides.push(...matchSlides(pairing));
    if (!pairing.finished) return slides;
  }
  const ranked = tournament.standings.filter((row): row is Standing => row.rank !== null);
  if (tournament.status !== "finished" || !ranked.length) return slides;
  const best = ranked.filter((row) => row.rank <= PODIUM_RANKS);
  if (tournament.format !== "knockout") slides.push(...standingsSlides(ranked.slice(best.length)));
  return [...slides, ...rankByRank("podium", best)];
}

function matchSlides(pairing: Pairing): Slide[] {
  const match = `${pairing.round}-${pairing.slot}`;
  const place = { pairing, match, round: pairing.third_place ? "third" : `${pairing.round}` };
  const bracket: Slide = { kind: "bracket", key: match, ...place };
  if (!pairing.finished) return [bracket];
  const games = Array.from({ length: pairing.decided_by === "walkover" ? 0 : pairing.games_played }, (_, index) =>
    [false, true].map((over): Slide => {
      const number = index + 1;
      return { kind: "game", key: `${match}.${number}${over ? ".end" : ""}`, number, over, ...place };
    }),
  );
  return [
    bracket,
    { kind: "versus", key: `${match}.versus`, ...place },
    ...games.flat(),
    { kind: "result", key: `${match}.result`, ...place },
  ];
}

function standingsSlides(rows: Standing[]): Slide[] {
  const slides = rows.length ? rankByRank("standings", rows.slice(0, TOP_ROWS)) : [];
  for (let start = TOP_ROWS; start < rows.length; start += ROWS_A_PAGE) {
    const key = `page-${start}`;
    const page = rows.slice(start, start + ROWS_A_PAGE);
    // Skipping a round at the title passes these, so that the last places need not be shown at all.
    slides.unshift({ kind: "standings", key, match: key, round: TITLE.round, rows: page, from: 0 });
  }
  return slides;
}

/** Return an empty slide, and then one for each rank, the worst first. */
function rankByRank(kind: "standings" | "podium", rows: Standing[]): Slide[] {
  const ranks = [...new Set(rows.map((row) => row.rank))].reverse();
  return [Infinity, ...ranks].map((from, index) => ({
    kind,
    key: index ? `${kind}.${index}` : kind,
    match: kind,
    round: kind,
    rows,
    from,
  }));
}

export const isComplete = (slides: Slide[]) => slides.at(-1)?.kind === "podium";

/** Find a slide. If it is gone, as after a pairing was played again, find an earlier one, which gives nothing away. */
export function indexOfKey(slides: Slide[], key: string): number {
  const found = [key, key.split(".")[0]].map((wanted) => slides.findIndex((slide) => slide.key === wanted));
  const wasReached = /^(\d+-\d+|podium)\b/.test(key) && !isComplete(slides);
  return found.find((index) => index >= 0) ?? (wasReached ? slides.length - 1 : 0);
}

/** Return the index of the last slide of this match, or from there the next. For a round, the first of the next. */
export function skipAhead(slides: Slide[], index: number, span: Span): number {
  const next = slides.findIndex((slide, at) => at > index && slide[span] !== slides[index]?.[span]);
  if (next < 0) return slides.length - 1;
  return span === "match" && next - 1 > index ? next - 1 : next;
}

/** Return the index of the first slide of this match or round, or from there that of the one before. */
export const skipBack = (slides: Slide[], index: number, span: Span): number =>
  slides.findIndex((slide) => slide[span] === slides[Math.max(0, index - 1)]?.[span]);

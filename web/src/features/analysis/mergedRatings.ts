/** Joins the two searches of a position: the one for the board's labels, and the one that analysed the match. */
import { same, type RatedMove, type Rating } from "@/games/analysis";
import type { Choice } from "./engine";

/** Add the match analysis's ratings. It may have proven more, or rated a played move that is too bad to be listed. */
export function merge(ratings: RatedMove[], choice?: Choice | null) {
  if (!choice) return ratings;
  // Beside a win that they missed, the moves that seemed good are not.
  const missedWin = choice.best.proof === "win" && ratings[0]?.proof !== "win";
  let merged = ratings.filter(({ mistake }) => mistake || !missedWin);
  for (const known of [
    { ...choice.best, mistake: null },
    { ...choice.played, mistake: choice.mistake },
  ]) {
    const listed = merged.find(({ action }) => same(action, known.action));
    const addsToIt = !listed || (!listed.proof && (known.proof || choice.mistake));
    if (addsToIt) merged = [...merged.filter((rating) => rating !== listed), known];
  }
  return merged.toSorted((one, other) => other.chance - one.chance);
}

/** A rating, and whether the board marks its move as the best. */
export type RankedMove = RatedMove & { best: boolean };

/**
 * Mark the best of `ratings`, which are sorted. `named` is the move that a sentence beside the board calls better.
 * Two searches may order near-equal moves differently, so that move is the best, at the sentence's value, and no
 * estimate is shown above it. Only a proof overrules it.
 */
export function rank(ratings: RatedMove[], named?: Rating): RankedMove[] {
  const worth = ({ chance, proof, line }: Rating) => [chance, proof && line.length];
  const [top] = ratings;
  const tied = (rating: Rating) => !!top && same(worth(rating), worth(top));
  const listed = named && ratings.find(({ action }) => same(action, named.action));
  const overruled = (top?.proof && top.proof !== named?.proof) || (listed?.proof && listed.proof !== named?.proof);
  if (!named || !listed || overruled) return ratings.map((rating) => ({ ...rating, best: tied(rating) }));
  const others = ratings
    .filter((rating) => rating !== listed)
    .map((rating) =>
      rating.proof
        ? { ...rating, best: tied(rating) }
        : { ...rating, chance: Math.min(rating.chance, named.chance), best: false },
    );
  return [{ ...named, mistake: null, best: true }, ...others];
}

/** Rates the moves of the position on the board, and makes labels of them. */
import { useQuery } from "@tanstack/vue-query";
import { promiseTimeout } from "@vueuse/core";
import { computed } from "vue";
import { same, type Action, type MoveMark, type RatedMove } from "@/games/analysis";
import type { Choice } from "./engine";
import { msg } from "./messages";
import { preferences } from "./preferences";
import type { Review } from "./review";
import { percent } from "./verdict";

/** How long a position stays before it is rated, so that a held key starts no searches. */
const SETTLE_MS = 120;
/** More labels than this for one side would hide the board. */
const MOST_LABELS = 10;

/** Add the match analysis's ratings. It may have proven more, or rated a played move that is too bad to be listed. */
function merge(ratings: RatedMove[], choice?: Choice | null) {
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

function marksOf(seat: number, ratings: RatedMove[], next?: Action): MoveMark[] {
  const worth = ({ chance, proof, line }: RatedMove) => [chance, proof && line.length];
  const best = ratings[0] && worth(ratings[0]);
  return ratings
    .map((rating): MoveMark => {
      const { action, proof, line, mistake } = rating;
      return {
        seat,
        action,
        text: proof ? msg(`label.${proof}`, { count: line.length }) : String(percent(rating)),
        tone: mistake ?? (proof === "loss" ? "blunder" : same(worth(rating), best) ? "best" : "good"),
        proven: !!proof,
        played: same(action, next),
      };
    })
    .filter((mark, rank) => rank < MOST_LABELS || mark.played);
}

export function useMoveValues(review: Review) {
  const request = computed(() => {
    const { inputs, frame, resting, player } = review.shown;
    const wanted = review.enabled && resting && preferences.value[player ? "hints" : "values"];
    return { inputs, seats: wanted ? (frame?.acting.filter((seat) => !player || seat === player.seat) ?? []) : [] };
  });
  const { state: rated } = useQuery({
    queryKey: ["analysis", review.id, "ratings", request],
    queryFn: async ({ signal }) => {
      const { inputs, seats } = request.value;
      const position = { start: review.match.start, inputs };
      await promiseTimeout(SETTLE_MS);
      return Promise.all(
        seats.map(async (seat) => ({ seat, ratings: await review.engine.ratings(position, seat, signal) })),
      );
    },
    enabled: () => request.value.seats.length > 0,
    staleTime: Infinity,
    // Stepping back to a position shows its values at once.
    gcTime: 60_000,
  });

  return computed(() =>
    (rated.data ?? []).flatMap(({ seat, ratings }) =>
      marksOf(seat, merge(ratings, review.choices?.[seat]), review.shown.next?.[seat]),
    ),
  );
}

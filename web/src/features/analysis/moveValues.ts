/** Rates the moves of the position on the board, and makes labels of them. */
import { useQuery } from "@tanstack/vue-query";
import { promiseTimeout } from "@vueuse/core";
import { computed } from "vue";
import { same, type Action, type MoveMark } from "@/games/analysis";
import { merge, rank, type RankedMove } from "./mergedRatings";
import { msg } from "./messages";
import { preferences } from "./preferences";
import type { Review } from "./review";
import { percent } from "./verdict";

/** How long a position stays before it is rated, so that a held key starts no searches. */
const SETTLE_MS = 120;
/** More labels than this for one side would hide the board. */
const MOST_LABELS = 10;

function marksOf(seat: number, ratings: RankedMove[], next?: Action): MoveMark[] {
  return ratings
    .map((rating): MoveMark => {
      const { action, proof, line, mistake, best } = rating;
      return {
        seat,
        action,
        text: proof ? msg(`label.${proof}`, { count: line.length }) : String(percent(rating)),
        tone: mistake ?? (proof === "loss" ? "blunder" : best ? "best" : "good"),
        proven: !!proof,
        played: same(action, next),
      };
    })
    .filter((mark, index) => index < MOST_LABELS || mark.played);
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
    (rated.data ?? []).flatMap(({ seat, ratings }) => {
      const choice = review.choices?.[seat];
      const described = review.mistakes.find((move) => move.choice === choice);
      return marksOf(seat, rank(merge(ratings, choice), described?.choice.best), review.shown.next?.[seat]);
    }),
  );
}

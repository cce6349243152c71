<script setup lang="ts">
/** One match in a list. */
import { computedAsync } from "@vueuse/core";
import { computed } from "vue";
import { findGame, games, loadGame } from "@/games/catalog";
import GameLabel from "@/games/GameLabel.vue";
import { participantOf } from "@/games/participants";
import type { MatchSummary, Schemas } from "@/shared/api/types";
import { dateAndTime, t } from "@/shared/i18n";
import { seatsByPlace, winnerOf } from "@/shared/live/results";
import AppIcon from "@/shared/ui/AppIcon.vue";
import PlayerName from "@/shared/ui/PlayerName.vue";
import UserAvatar from "@/shared/ui/UserAvatar.vue";
import { msg } from "./messages";
import PointsChange from "./PointsChange.vue";
import { soloVerdict } from "./soloVerdict";
import { isTooShort } from "./tooShort";

const props = defineProps<{ match: MatchSummary | Schemas["MatchInPlay"]; namesGame?: boolean; about?: number }>();
const ended = computed(() => ("result" in props.match ? props.match : undefined));
const result = computed(() => ended.value?.result);
const seats = computed(() => props.match.players.length);
const winner = computed(() => (result.value && seats.value > 1 ? winnerOf(result.value) : undefined));

/** The two players shown. Of more, they are the best, and then the user that the list is about or the next best. */
const sides = computed(() => {
  const all = props.match.players.map((player, seat) => ({ seat, participant: participantOf(player) }));
  const order = result.value && seats.value > 2 ? seatsByPlace(result.value) : [...all.keys()];
  const [best, ...rest] = order.flatMap((seat) => all[seat] ?? []);
  const other = rest.find(({ participant }) => props.about && participant.userId === props.about) ?? rest[0];
  return [best, other].filter((side) => !!side);
});

// A game's client is loaded only to word a one-seat verdict, or to learn its pace while the server's list is missing.
const timing = computed(() => findGame(games.value, props.match.game)?.timing);
const needsClient = computed(() => seats.value === 1 || (seats.value === 2 && !timing.value));
const client = computedAsync(() => (needsClient.value ? loadGame(props.match.game) : undefined), undefined, {
  onError: console.warn,
});
/** Whether the replay counts steps. That of a real-time game shows a time. */
const inSteps = computed(() => timing.value === "turns" || client.value?.replayStepMs !== undefined);

const kind = computed(() => {
  if (ended.value && isTooShort(ended.value)) return msg("tooShort");
  const origin = ended.value?.origin;
  if (origin === "league" || origin === "duel") return t(`matches.${origin}`);
  if (origin === "room" || origin === "race" || origin === "tournament") return msg(origin);
  // Only two-seat matches say whether they are rated: scores and trophies count without the queue.
  return seats.value === 2 && t(props.match.rated ? "matches.rated" : "matches.unrated");
});

const facts = computed(() =>
  [
    seats.value > 2 && msg("others", { count: seats.value - 2 }),
    result.value && seats.value > 1 && winner.value === undefined && t("result.draw"),
    kind.value,
    result.value && seats.value === 2 && inSteps.value && t("matches.steps", { count: result.value.steps }),
  ]
    .filter(Boolean)
    .join(" · "),
);
</script>

<template>
  <div class="match has-stretched-link" :class="{ solo: seats === 1 }">
    <div v-for="{ seat, participant } in sides" :key="seat" class="side">
      <UserAvatar :src="participant.avatar" :bot="participant.house" :size="32" />
      <div class="who">
        <p class="side">
          <PlayerName :name="participant.name" :user-id="participant.userId" />
          <template v-if="seat === winner">
            <AppIcon class="crown" name="crown" />
            <span class="sr-only">{{ t("player.winner") }}</span>
          </template>
        </p>
        <p v-if="seats > 1" class="side">
          <span class="truncate muted small">
            {{ result && seats > 2 ? msg("place", { place: result.places[seat] }) : participant.role }}
          </span>
          <PointsChange :change="participant.change" />
        </p>
      </div>
    </div>
    <p v-if="result && client && seats === 1" class="verdict row tabular-nums">
      <strong>{{ soloVerdict(result, client) }}</strong>
      <span v-if="match.players[0]?.points_change" class="badge good">{{ msg("best") }}</span>
    </p>
    <RouterLink class="facts stretched-link small tabular-nums" :to="`/${ended ? 'replay' : 'watch'}/${match.id}`">
      <span class="sr-only">{{ t("replay.numbered", { id: match.id }) }}</span>
      <span class="about">
        <GameLabel v-if="namesGame" :game="match.game" />
        <span>{{ facts }}</span>
      </span>
      <time v-if="ended" :datetime="ended.started_at">{{ dateAndTime(ended.started_at) }}</time>
      <strong v-else class="watch">{{ t("matches.watchLive") }}</strong>
    </RouterLink>
  </div>
</template>

<style scoped>
.match {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr)) 210px;
  align-items: center;
  gap: 6px 12px;
  padding: 12px 16px;
}
.side {
  display: flex;
  align-items: center;
  gap: 6px;
}
.who {
  min-width: 0;
  margin-left: 4px;
  line-height: 1.3;
}
.watch {
  color: var(--accent);
}
.crown {
  color: var(--action-edge);
  fill: var(--action);
}
.facts {
  display: grid;
  grid-column: -2;
  color: var(--muted);
  text-align: right;
}
.about {
  display: flex;
  flex-wrap: wrap;
  justify-content: end;
  gap: 0 8px;
}
.game-label {
  font-weight: 600;
}
/* On a phone each player gets a line, so that a long name has the whole width. */
@media (width < 640px) {
  .match {
    grid-template-columns: minmax(0, 1fr);
    padding: 10px 12px;
  }
  .verdict {
    justify-content: end;
    gap: 0 6px;
    max-width: 44vw;
    text-align: right;
  }
  .solo {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .who {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 10px;
  }
  .side {
    min-width: 0;
  }
  .facts {
    display: flex;
    grid-column: 1 / -1;
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: 0.8rem;
  }
}
</style>

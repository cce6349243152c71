<script setup lang="ts">
/** One game on its board, beside the score of its match so far. */
import { useQuery } from "@tanstack/vue-query";
import { computed, watch } from "vue";
import type { GameClient } from "@/games/interface";
import { describeFault } from "@/games/participants";
import { t } from "@/shared/i18n";
import LoadState from "@/shared/ui/LoadState.vue";
import EntrantName from "./EntrantName.vue";
import { msg, nameOf, pointsText } from "./messages";
import PlayingBoard from "./PlayingBoard.vue";
import type { Presenter } from "./presenter";
import { replayQuery } from "./replays";
import type { Entrant, PlayedGame } from "./slides";

const props = defineProps<{
  title: string;
  /** The match's games up to this one. */
  games: PlayedGame[];
  over: boolean;
  tieBreak: boolean;
  sides: (Entrant | undefined)[];
  game: GameClient;
  presenter: Presenter;
}>();
const VERDICT_MS = 3500;

const current = computed(() => props.games.at(-1) as PlayedGame);
const { state: replay } = useQuery(() => replayQuery(current.value.match_id));
const pointsOf = ({ points }: PlayedGame, side: number) => (side ? 1 - points : points);
const seatOf = (side: number) => side ^ current.value.first_seat;
const scoreOf = (side: number) =>
  props.games.slice(0, props.over ? undefined : -1).reduce((sum, each) => sum + pointsOf(each, side), 0);
const hasWon = (side: number) => props.over && pointsOf(current.value, side) === 1;

const verdict = computed(() => {
  const winner = [0, 1].find(hasWon);
  if (winner === undefined) return { headline: t("result.draw") };
  const cause = replay.data?.record.result.causes[seatOf(1 - winner)];
  const why = describeFault(current.value.faults[1 - winner]) ?? (cause && props.game.describeCause(cause));
  return {
    headline: t("result.winner", { name: nameOf(props.sides[winner]) }),
    cause: why && t("result.cause", { name: nameOf(props.sides[1 - winner]), cause: why }),
  };
});

watch(
  () => props.over && props.presenter.forwards && props.presenter.running,
  (leadsOn, _, onCleanup) => {
    if (!leadsOn) return;
    const timer = setTimeout(props.presenter.next, VERDICT_MS / Math.sqrt(props.presenter.speed));
    onCleanup(() => clearTimeout(timer));
  },
);
</script>

<template>
  <section :style="{ '--aspect': game.aspect }">
    <div class="board">
      <LoadState v-slot="{ data }" :query="replay">
        <PlayingBoard :replay="data" :game :over :presenter />
      </LoadState>
    </div>
    <div class="panel">
      <header>
        <p>{{ title }}</p>
        <h1>
          {{ msg("game", { number: current.number }) }}
          <span v-if="tieBreak" class="tie-break">{{ msg("tieBreak") }}</span>
        </h1>
      </header>
      <div v-for="(entrant, side) in sides" :key="side" class="side" :class="{ won: hasWon(side) }">
        <div class="who">
          <component :is="game.SeatMark" :seat="seatOf(side)" class="mark" />
          <EntrantName :entrant :room="12" />
        </div>
        <span :key="scoreOf(side)" class="score" :class="{ enters: over }">{{ pointsText(scoreOf(side)) }}</span>
      </div>
      <div class="verdict" role="status">
        <template v-if="over">
          <p class="headline enters">{{ verdict.headline }}</p>
          <p class="cause enters">{{ verdict.cause }}</p>
        </template>
      </div>
    </div>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: minmax(0, 1fr) / min((100dvh - 8 * var(--u)) * var(--aspect), 56vw) minmax(0, 19em);
  place-items: center stretch;
  justify-content: center;
  gap: 1em;
}
.board {
  aspect-ratio: var(--aspect);
}
.panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5em;
}
header p,
.cause {
  color: var(--dim);
}
.tie-break {
  color: var(--gold);
  font-size: 0.65em;
  white-space: nowrap;
}
.side {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.4em;
  padding: 0.5em 0.6em;
  border-radius: 0.5em;
  background: var(--panel);
  transition: box-shadow 0.3s;
}
.won {
  box-shadow:
    0 0 0 0.12em var(--gold),
    0 0 1.2em #ffc53d66;
}
.who {
  display: grid;
  justify-items: start;
  gap: 0.1em;
  min-width: 0;
  font-size: 1.35em;
}
.mark {
  font-size: 0.8em;
}
.score {
  --from: 0 -0.4em;
  font-size: 2.8em;
  font-weight: 800;
  line-height: 1;
}
.won .score,
.headline {
  color: var(--gold);
}
.verdict {
  height: 5em;
  overflow-wrap: anywhere;
}
.cause {
  --delay: 0.2s;
  margin-top: 0.2em;
  font-size: 0.8em;
  font-weight: 500;
}
@media (orientation: portrait) {
  section {
    grid-template: auto auto / min(100%, 48dvh);
    align-content: center;
  }
}
</style>

<script setup lang="ts">
/** The bar above a live board: the step, whose move it is and the time left. */
import { computed } from "vue";
import type { GameClient } from "@/games/interface";
import { participantOf } from "@/games/participants";
import { t } from "@/shared/i18n";
import { mayAct, moverOf, playsByHand, type LiveMatch } from "@/shared/live/match";
import { msg } from "./messages";

/** Tenths of a second are shown only when less than this is left. */
const TENTHS_BELOW_MS = 10_000;

const props = defineProps<{
  match: LiveMatch;
  game: GameClient;
  /** Whether turns have deadlines. A real-time game's have none. */
  timed: boolean;
  now: number;
  hurried: boolean;
  /** The names of the players who are not connected. */
  absent: string;
}>();

const leftMs = computed(() => {
  const { turn } = props.match;
  return turn ? Math.max(0, Math.min(turn.limit_ms, turn.deadline - props.now)) : 0;
});
const left = computed(() => {
  const seconds = leftMs.value / 1000;
  return t("live.seconds", { seconds: leftMs.value < TENTHS_BELOW_MS ? seconds.toFixed(1) : Math.ceil(seconds) });
});
const mover = computed(() => (props.timed ? moverOf(props.match) : undefined));

const status = computed(() => {
  const { turn, summary, judged, paused, pending, seat } = props.match;
  if (summary || judged) return "over";
  if (!turn) return paused ? "paused" : "waiting";
  if (props.now < turn.opensAt) return "ready";
  if (mover.value !== undefined && !mayAct(props.match)) return "theirMove";
  if (seat === null || !props.timed) return "watched";
  if (!playsByHand(props.match)) return "botPlays";
  return pending === null ? "yourMove" : "chosen";
});
const headline = computed(() => {
  const player = props.match.players[mover.value ?? -1];
  if (status.value === "theirMove") return msg("theirMove", { name: player && participantOf(player).name });
  return t(`live.${status.value}`);
});
</script>

<template>
  <div class="clock tabular-nums" :class="[status, { hurried }]">
    <span class="step">{{ timed ? t("live.step", { step: match.turn?.step ?? match.step }) : "" }}</span>
    <strong class="headline">
      <component :is="game.SeatMark" v-if="mover !== undefined && status !== 'ready'" :seat="mover" />
      <span class="truncate">{{ headline }}</span>
    </strong>
    <span v-if="timed && match.turn" class="seconds" role="timer">{{ left }}</span>
    <div v-if="timed" class="track"><div :style="{ scale: `${leftMs / (match.turn?.limit_ms ?? 1)} 1` }" /></div>
    <p v-if="absent" class="absent badge warn truncate" role="status">{{ msg("absent", { names: absent }) }}</p>
  </div>
</template>

<style scoped>
.clock {
  --urgency: var(--on-bar-muted);
  position: relative;
  display: grid;
  grid-template-columns: 1fr minmax(0, auto) 1fr;
  align-items: center;
  gap: 4px 8px;
  padding: 8px 10px 0;
  white-space: nowrap;
}
.yourMove {
  --urgency: var(--action);
}
.yourMove.hurried {
  --urgency: var(--seat-1);
}
@container (width < 420px) {
  .clock {
    font-size: 0.875rem;
  }
}
.step {
  padding-left: 2px;
  color: var(--on-bar-muted);
  font-size: 0.875rem;
}
.headline {
  display: flex;
  align-items: center;
  gap: 8px;
  min-width: 0;
}
.headline svg {
  flex: none;
}
.yourMove .headline {
  color: var(--urgency);
}
/* The badge lies over the board's edge, since moving the board would move what a finger is aiming at. */
.absent {
  position: absolute;
  z-index: 1;
  top: calc(100% + 2px);
  left: 50%;
  max-width: 90%;
  pointer-events: none;
  translate: -50%;
}
.seconds {
  color: var(--urgency);
  font-weight: 700;
  text-align: right;
}
.track {
  grid-column: 1 / -1;
  overflow: hidden;
  border-radius: 3px;
  background: var(--bar-raised);
}
.track div {
  height: 5px;
  background: var(--urgency);
  transform-origin: left;
}
</style>

<script setup lang="ts">
/** The board of a live match, with its clock and countdown. */
import { useRafFn } from "@vueuse/core";
import { computed, ref, useTemplateRef, watch, watchEffect } from "vue";
import BesideBoard from "@/games/BesideBoard.vue";
import type { GameClient } from "@/games/interface";
import { participantOf } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { mayAct, playsByHand, type LiveMatch } from "@/shared/live/match";
import { act, playState } from "@/shared/live/play";
import { useMatchSounds } from "./matchSounds";
import TurnClock from "./TurnClock.vue";

const LAST_GLIDE_MS = 200;
const HURRY_SHARE = 0.4;
const LONGEST_HURRY_MS = 10_000;

const {
  match,
  audible,
  timing = "turns",
} = defineProps<{ match: LiveMatch; game: GameClient; timing?: Schemas["Timing"]; audible?: boolean }>();
const surface = useTemplateRef("surface");
const byHand = computed(() => playsByHand(match));
const timed = timing === "turns";

// A real-time game has no deadline to show, so its clock runs only for the countdown.
const now = ref(performance.now());
const countdown = computed(() => Math.max(0, Math.ceil(((match.turn?.opensAt ?? 0) - now.value) / 1000)));
const clock = useRafFn(() => (now.value = performance.now()));
watch(
  () => match.turn,
  () => (now.value = performance.now()),
);
watchEffect(() => (match.turn && (timed || countdown.value) ? clock.resume() : clock.pause()));

const acting = computed(() => mayAct(match) && !countdown.value && playState.connection === "open");
const hurried = computed(() => {
  const { turn, pending } = match;
  if (!timed || !turn || !mayAct(match) || pending !== null) return false;
  return turn.deadline - now.value < Math.min(turn.limit_ms * HURRY_SHARE, LONGEST_HURRY_MS);
});
const names = computed(() => match.players.map((each) => participantOf(each).name));
const absent = computed(() =>
  match.summary ? "" : names.value.filter((_, seat) => match.away?.includes(seat)).join(", "),
);

if (audible) useMatchSounds(() => match, countdown, hurried, timed);
defineExpose({ surface });
</script>

<template>
  <BesideBoard place="status"><TurnClock :match :game :timed :now :hurried :absent /></BesideBoard>
  <div ref="surface" class="surface" :class="{ steering: byHand && !match.summary }">
    <component
      :is="game.Board"
      v-if="match.scene && match.view"
      :scene="match.scene"
      :view="match.view"
      :step="match.step"
      :names
      live
      :seat="match.seat"
      :pending="match.pending"
      :acting
      :glide-ms="match.turn?.pace_ms ?? LAST_GLIDE_MS"
      @act="act"
    />
    <div v-if="countdown" class="countdown">
      <strong :key="countdown" class="tabular-nums">{{ countdown }}</strong>
      <p v-if="match.seat !== null" class="you row" role="status">
        {{ t("live.youAre") }}
        <component :is="game.SeatMark" :seat="match.seat" />
      </p>
      <p v-if="byHand" class="small">{{ game.tip() }}</p>
    </div>
    <p v-else-if="match.paused && !match.summary" class="countdown you" role="status">{{ t("live.paused") }}</p>
  </div>
</template>

<style scoped>
.surface {
  position: relative;
}
.steering {
  touch-action: none;
  user-select: none;
}
.countdown {
  position: absolute;
  top: 50%;
  left: 50%;
  display: grid;
  justify-items: center;
  gap: 6px;
  width: min(62%, 320px);
  padding: 12px 14px 16px;
  border-radius: var(--radius);
  background: var(--scrim);
  color: var(--on-bar);
  text-align: center;
  pointer-events: none;
  translate: -50% -50%;
}
.countdown strong {
  color: var(--action);
  font-size: clamp(2.6rem, 8vw, 5rem);
  font-weight: 800;
  line-height: 1;
  animation: beat 0.3s ease-out;
}
.you {
  font-size: 1.2rem;
  font-weight: 700;
}
@keyframes beat {
  from {
    opacity: 0;
    scale: 1.5;
  }
}
</style>

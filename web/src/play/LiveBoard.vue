<script setup lang="ts">
import { useRafFn } from "@vueuse/core";
import { computed, ref, useTemplateRef, watch, watchEffect } from "vue";
import type { Schemas } from "@/api/types";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import { contenderOf } from "@/matches/contenders";
import { useMatchSounds } from "./matchSounds";
import { mayAct, playsByHand, type Sitting } from "./sitting";
import { act, table } from "./table";
import TurnClock from "./TurnClock.vue";
import { say } from "./words";

const LAST_GLIDE_MS = 200;
const HURRY_SHARE = 0.4;
const LONGEST_HURRY_MS = 10_000;

const {
  sitting,
  audible,
  timing = "turns",
} = defineProps<{ sitting: Sitting; game: GameClient; timing?: Schemas["Timing"]; audible?: boolean }>();
const surface = useTemplateRef("surface");
const byHand = computed(() => playsByHand(sitting));
const timed = timing === "turns";

// A real-time game has no deadline to show, so its clock runs only for the countdown.
const now = ref(performance.now());
const countdown = computed(() => Math.max(0, Math.ceil(((sitting.turn?.opensAt ?? 0) - now.value) / 1000)));
const clock = useRafFn(() => (now.value = performance.now()));
watch(
  () => sitting.turn,
  () => (now.value = performance.now()),
);
watchEffect(() => (sitting.turn && (timed || countdown.value) ? clock.resume() : clock.pause()));

const acting = computed(() => mayAct(sitting) && !countdown.value && table.link === "open");
const hurried = computed(() => {
  const { turn, pending } = sitting;
  if (!timed || !turn || !mayAct(sitting) || pending !== null) return false;
  return turn.deadline - now.value < Math.min(turn.limit_ms * HURRY_SHARE, LONGEST_HURRY_MS);
});
const names = computed(() => sitting.players.map((each) => contenderOf(each).name));
const absent = computed(() =>
  sitting.summary ? "" : names.value.filter((_, seat) => sitting.away?.includes(seat)).join(", "),
);

if (audible) useMatchSounds(() => sitting, countdown, hurried, timed);
defineExpose({ surface });
</script>

<template>
  <TurnClock :sitting :game :timed :now :hurried :absent />
  <div ref="surface" class="surface" :class="{ steering: byHand && !sitting.summary }">
    <component
      :is="game.Board"
      v-if="sitting.scene && sitting.view"
      :scene="sitting.scene"
      :view="sitting.view"
      :step="sitting.step"
      :names
      live
      :seat="sitting.seat"
      :pending="sitting.pending"
      :acting
      :glide-ms="sitting.turn?.pace_ms ?? LAST_GLIDE_MS"
      @act="act"
    />
    <div v-if="countdown" class="countdown">
      <strong :key="countdown" class="figures">{{ countdown }}</strong>
      <p v-if="sitting.seat !== null" class="you row" role="status">
        {{ t("live.youAre") }}
        <component :is="game.SeatMark" :seat="sitting.seat" />
      </p>
      <p v-if="byHand" class="small">{{ game.tip() }}</p>
    </div>
    <p v-else-if="sitting.paused && !sitting.summary" class="countdown you" role="status">{{ say("paused") }}</p>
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

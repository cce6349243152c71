<script setup lang="ts">
import { useRafFn } from "@vueuse/core";
import { computed, ref, useTemplateRef, watchEffect } from "vue";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import { useMatchSounds } from "./matchSounds";
import { mayAct, playsByHand, type Sitting } from "./sitting";
import { act } from "./table";
import TurnClock from "./TurnClock.vue";

const LAST_GLIDE_MS = 200;
const HURRY_MS = 2000;

const props = defineProps<{ sitting: Sitting; game: GameClient; audible?: boolean }>();
const surface = useTemplateRef("surface");
const byHand = computed(() => playsByHand(props.sitting));

const now = ref(performance.now());
const clock = useRafFn(() => (now.value = performance.now()));
watchEffect(() => {
  now.value = performance.now();
  if (props.sitting.turn) clock.resume();
  else clock.pause();
});
const countdown = computed(() => Math.max(0, Math.ceil(((props.sitting.turn?.opensAt ?? 0) - now.value) / 1000)));
const hurried = computed(() => {
  const { turn, pending } = props.sitting;
  return !!turn && byHand.value && pending === null && turn.deadline - now.value < HURRY_MS;
});

if (props.audible) useMatchSounds(() => props.sitting, countdown, hurried);
defineExpose({ surface });
</script>

<template>
  <TurnClock :sitting :by-hand :now :hurried />
  <div ref="surface" class="surface" :class="{ steering: byHand && !sitting.summary }">
    <component
      :is="game.Board"
      v-if="sitting.scene && sitting.view"
      :scene="sitting.scene"
      :view="sitting.view"
      :step="sitting.step"
      :seat="sitting.seat"
      :pending="sitting.pending"
      :acting="mayAct(sitting)"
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

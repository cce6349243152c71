<script setup lang="ts">
/** The notice that says why the hero cannot move: a countdown, a pause or a wait. */
import { useTimeoutFn } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import { t } from "@/shared/i18n";
import type { LiveMatch } from "@/shared/live/match";
import { pauseMatch } from "@/shared/live/play";
import { sound } from "@/shared/sound/cues";
import { msg } from "./messages";

const props = defineProps<{ match: LiveMatch; names: string[] }>();

const awaited = computed(() => props.match.away?.map((seat) => props.names[seat]).join(", "));

const countdown = ref(0);
const leftMs = ref(0);
const timer = useTimeoutFn(count, () => leftMs.value % 1000, { immediate: false });
function count() {
  leftMs.value = Math.max(0, (props.match.turn?.opensAt ?? 0) - performance.now());
  countdown.value = Math.ceil(leftMs.value / 1000);
  if (countdown.value) timer.start();
}
watch(countdown, (seconds) => props.match.turn && sound(seconds ? "countdown" : "go"));
watch(() => props.match.turn, count, { immediate: true });
</script>

<template>
  <div v-if="countdown" class="notice">
    <strong :key="countdown" class="tabular-nums" role="timer">{{ countdown }}</strong>
    <p class="keyboard-only small">{{ msg("keys") }}</p>
    <p class="touch-only small">{{ msg("touch") }}</p>
  </div>
  <div v-else-if="match.paused" class="notice delayed">
    <button class="button primary large" @click="pauseMatch(false)">{{ t("live.resume") }}</button>
  </div>
  <div v-else-if="!match.turn && !match.judged" class="notice" role="status">
    <p>{{ t("live.waiting") }}</p>
    <p v-if="awaited" class="small">{{ awaited }}</p>
  </div>
</template>

<style scoped>
.notice {
  position: absolute;
  top: max(60px, 14%);
  left: 50%;
  display: grid;
  justify-items: center;
  width: max-content;
  max-width: min(88%, 620px);
  padding: 10px 18px;
  border-radius: var(--radius);
  background: var(--scrim);
  color: var(--on-bar);
  text-align: center;
  pointer-events: none;
  translate: -50%;
}
strong {
  color: var(--action);
  font-size: clamp(2.2rem, 11vmin, 5rem);
  font-weight: 800;
  line-height: 1;
  animation: count 0.3s ease-out;
}
/* Hide the resume button for the moment between closing the menu and the server's answer. */
.delayed {
  animation: stay-hidden 0.6s;
  pointer-events: auto;
}
@keyframes count {
  from {
    scale: 1.6;
  }
}
@keyframes stay-hidden {
  from,
  to {
    visibility: hidden;
  }
}
</style>

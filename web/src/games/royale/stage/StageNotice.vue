<script setup lang="ts">
/** Why the hero cannot move yet. */
import { useTimeoutFn } from "@vueuse/core";
import { ref, watch } from "vue";
import { t } from "@/i18n";
import type { Sitting } from "@/play/sitting";
import { pauseMatch } from "@/play/table";
import { say as sayOfPlay } from "@/play/words";
import { sound } from "@/sound/cues";
import { say } from "./words";

const props = defineProps<{ sitting: Sitting }>();

const countdown = ref(0);
const leftMs = ref(0);
const timer = useTimeoutFn(count, () => leftMs.value % 1000, { immediate: false });
function count() {
  leftMs.value = Math.max(0, (props.sitting.turn?.opensAt ?? 0) - performance.now());
  countdown.value = Math.ceil(leftMs.value / 1000);
  if (countdown.value) timer.start();
}
watch(countdown, (seconds) => props.sitting.turn && sound(seconds ? "countdown" : "go"));
watch(() => props.sitting.turn, count, { immediate: true });
</script>

<template>
  <div v-if="countdown" class="notice">
    <strong :key="countdown" class="figures" role="timer">{{ countdown }}</strong>
    <p class="keyboard-only small">{{ say("keys") }}</p>
    <p class="touch-only small">{{ say("thumbs") }}</p>
  </div>
  <div v-else-if="sitting.paused" class="notice late">
    <button class="button primary large" @click="pauseMatch(false)">{{ sayOfPlay("resume") }}</button>
  </div>
  <p v-else-if="!sitting.turn && !sitting.judged" class="notice" role="status">{{ t("live.waiting") }}</p>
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
/* It is not shown for the moment between closing the menu and the server's answer. */
.late {
  animation: unseen 0.6s;
  pointer-events: auto;
}
@keyframes count {
  from {
    scale: 1.6;
  }
}
@keyframes unseen {
  from,
  to {
    visibility: hidden;
  }
}
</style>

<script setup lang="ts">
import { useIntervalFn, usePreferredReducedMotion } from "@vueuse/core";
import { computed, ref } from "vue";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import AppIcon from "@/ui/AppIcon.vue";

const STEP_MS = 260;
const RESTING_STEPS = 8;

const props = defineProps<{ game: GameClient }>();
const { scene, frames } = props.game.demo;
// It opens in mid-match, when there is something to see.
const tick = ref(Math.floor(frames.length / 3));
const step = computed(() => Math.min(tick.value % (frames.length + RESTING_STEPS), frames.length - 1));
const { isActive, pause, resume } = useIntervalFn(() => tick.value++, STEP_MS, {
  immediate: usePreferredReducedMotion().value !== "reduce",
});
</script>

<template>
  <div class="demo">
    <component :is="game.Board" :scene :view="frames[step] ?? {}" :step :glide-ms="STEP_MS" />
    <button class="badge" :title="t(isActive ? 'replay.pause' : 'replay.play')" @click="isActive ? pause() : resume()">
      <AppIcon :name="isActive ? 'pause' : 'play'" />
      {{ t("welcome.demo") }}
    </button>
  </div>
</template>

<style scoped>
.demo {
  position: relative;
}
.badge {
  position: absolute;
  top: 1.8%;
  left: 2%;
  display: flex;
  align-items: center;
  gap: 4px;
  min-height: 26px;
  border: 0;
  background: var(--bar);
  color: var(--on-bar);
  cursor: pointer;
}
</style>

<script setup lang="ts">
import { computed } from "vue";
import { t } from "@/i18n";
import type { Sitting } from "./sitting";

const props = defineProps<{ sitting: Sitting; byHand: boolean; now: number; hurried: boolean }>();

const leftMs = computed(() => {
  const { turn } = props.sitting;
  return turn ? Math.max(0, Math.min(turn.limit_ms, turn.deadline - props.now)) : 0;
});

const status = computed(() => {
  const { turn, summary, pending } = props.sitting;
  if (!turn) return summary || props.sitting.judged ? "over" : "waiting";
  if (props.now < turn.opensAt) return "ready";
  if (props.sitting.seat === null) return "watched";
  if (!props.byHand) return "botPlays";
  return pending === null ? "yourMove" : "chosen";
});
</script>

<template>
  <div class="clock figures" :class="[status, { hurried }]">
    <span class="step">{{ t("live.step", { step: sitting.turn?.step ?? sitting.step }) }}</span>
    <strong class="clipped">{{ t(`live.${status}`) }}</strong>
    <span v-if="sitting.turn" class="seconds" role="timer">
      {{ t("live.seconds", { seconds: (leftMs / 1000).toFixed(1) }) }}
    </span>
    <div class="track"><div :style="{ scale: `${leftMs / (sitting.turn?.limit_ms ?? 1)} 1` }" /></div>
  </div>
</template>

<style scoped>
.clock {
  --urgency: var(--on-bar-muted);
  display: grid;
  grid-template-columns: 1fr minmax(0, auto) 1fr;
  align-items: baseline;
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

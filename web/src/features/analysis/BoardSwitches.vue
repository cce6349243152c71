<script setup lang="ts">
/** Switches the marks on the board, and explains them. */
import { computed } from "vue";
import MoveLabel from "@/games/MoveLabel.vue";
import { msg } from "./messages";
import { preferences } from "./preferences";
import type { Review } from "./review";

const { review } = defineProps<{ review: Review }>();
const { analysis } = review.client;
const values = computed(() => (review.variation?.kind === "play" ? "hints" : "values"));

const labels = computed(() => {
  const plain = { text: "", tone: "good", proven: false, played: false } as const;
  return [
    { ...plain, text: "55", meaning: msg("legend.estimate") },
    { ...plain, text: msg("label.win", { count: 5 }), proven: true, meaning: msg("legend.win") },
    { ...plain, text: msg("label.loss", { count: 5 }), proven: true, meaning: msg("legend.loss") },
    { ...plain, played: true, meaning: msg("legend.played") },
    { ...plain, tone: "best", meaning: msg("legend.best") } as const,
    ...(["inaccuracy", "mistake", "blunder"] as const).map((tone) => ({
      ...plain,
      tone,
      meaning: msg(`mistake.${tone}`),
    })),
  ];
});
</script>

<template>
  <div class="field small">
    <div class="switches row">
      <label>
        <input v-model="preferences[values]" type="checkbox" />
        {{ msg(values) }}
      </label>
      <label>
        <input v-model="preferences.overlay" type="checkbox" />
        {{ analysis.overlayName() }}
      </label>
    </div>
    <ul v-if="preferences.overlay" class="legend row muted">
      <component :is="analysis.Legend" :overlay="review.shown.frame?.overlay" />
    </ul>
    <details v-if="preferences[values]">
      <summary class="muted">{{ msg("legend.title") }}</summary>
      <ul class="legend row muted">
        <li v-for="label in labels" :key="label.meaning">
          <svg viewBox="-0.55 -0.55 1.1 1.1" aria-hidden="true"><MoveLabel :mark="label" /></svg>
          {{ label.meaning }}
        </li>
        <li>{{ msg("legend.paused") }}</li>
      </ul>
    </details>
  </div>
</template>

<style scoped>
.switches {
  gap: 0 18px;
}
label {
  display: flex;
  align-items: center;
  gap: 6px;
  min-height: 32px;
  font-weight: 600;
}
.legend {
  gap: 2px 12px;
}
.legend :deep(li) {
  display: flex;
  align-items: center;
  gap: 4px;
}
.legend :deep(svg) {
  flex: none;
  width: 1.7em;
  height: 1.7em;
}
</style>

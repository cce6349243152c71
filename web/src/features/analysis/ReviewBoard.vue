<script setup lang="ts">
/** The board of an analysed replay, which shows the match or a variation, under the engine's marks. */
import { computed } from "vue";
import { useMoveValues } from "./moveValues";
import { preferences } from "./preferences";
import type { Review } from "./review";

const { review } = defineProps<{ review: Review; ownSeat?: number }>();
const { scene } = review.replay;
const marks = useMoveValues(review);
const player = computed(() => review.shown.player);
</script>

<template>
  <!-- A board that has been played on keeps its controls, so the match gets a new one. -->
  <component
    :is="review.client.Board"
    :key="player ? 'played' : 'watched'"
    :class="{ steering: player && review.client.Controls, variation: review.variation }"
    :scene
    :view="review.shown.view"
    :step="review.shown.inputs.length"
    :names="review.names"
    :seat="player?.seat ?? ownSeat"
    :glide-ms="review.shown.glideMs"
    :acting="player?.acting"
    :pending="player?.pending"
    @act="player?.act"
  >
    <component
      :is="review.client.analysis.Overlay"
      v-if="review.enabled"
      :scene
      :view="review.shown.view"
      :overlay="preferences.overlay ? review.shown.frame?.overlay : undefined"
      :marks
    />
  </component>
</template>

<style scoped>
.steering {
  touch-action: none;
  user-select: none;
}
.variation {
  border-radius: 0 0 var(--radius) var(--radius);
  outline: 3px solid var(--action);
  outline-offset: -3px;
}
</style>

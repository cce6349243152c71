<script setup lang="ts">
/** A move's label in SVG, one unit wide and centred on the origin. A proof is a square, and an estimate a circle. */
import type { MoveMark } from "./analysis";

defineProps<{ mark: Omit<MoveMark, "seat" | "action"> }>();
</script>

<template>
  <g class="move-label" :class="mark.tone">
    <rect v-if="mark.played" class="ring" x="-0.5" y="-0.5" width="1" height="1" :rx="mark.proven ? 0.18 : 0.5" />
    <rect x="-0.4" y="-0.4" width="0.8" height="0.8" :rx="mark.proven ? 0.1 : 0.4" />
    <!-- Browsers round up a font that is smaller than a pixel. -->
    <text transform="scale(0.01)" :font-size="mark.text.length > 2 ? 33 : 44">{{ mark.text }}</text>
  </g>
</template>

<style scoped>
rect {
  fill: #a9d3ff;
  stroke: #10152b;
  stroke-width: 0.03;
}
text {
  fill: #10152b;
  font-weight: 700;
  text-anchor: middle;
  dominant-baseline: central;
}
.best rect {
  fill: #5fdc9a;
  stroke-width: 0.07;
}
.inaccuracy rect {
  fill: #ffe27a;
}
.mistake rect {
  fill: #ffab5c;
}
.blunder rect {
  fill: #b3162d;
  stroke: #ffffff;
}
.move-label .ring {
  fill: #ffffff;
  stroke: #8231c4;
  stroke-width: 0.1;
}
.blunder text {
  fill: #ffffff;
}
</style>

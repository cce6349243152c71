<script setup lang="ts">
/** The empty board in SVG: wood, grid lines and coordinates. */
import { computed, useId } from "vue";
import type { Point } from "./view";

const GRAIN_LINES = 46;
const GOLDEN_RATIO = 1.618;

const props = defineProps<{ size: number; lit?: Point }>();
const wood = useId();
const last = computed(() => props.size - 1);
const indexes = computed(() => [...Array(props.size).keys()]);
const lines = computed(() => indexes.value.map((at) => `M0 ${at}H${last.value}M${at} 0V${last.value}`).join(""));
const stars = computed(() => {
  const [near, middle, far] = [3, last.value / 2, last.value - 3];
  return `M${near} ${near}h0M${near} ${far}h0M${far} ${near}h0M${far} ${far}h0M${middle} ${middle}h0`;
});

/** The wood grain's lines. Multiples of the golden ratio scatter them evenly, with no visible pattern. */
const grain = computed(() =>
  Array.from({ length: GRAIN_LINES }, (_, index) => {
    const scatter = (index * GOLDEN_RATIO) % 1;
    const y = ((index + scatter) / GRAIN_LINES) * (props.size + 1) - 1;
    const sway = Math.sin(index / 5) * 0.5 + scatter * 0.2;
    return {
      d: `M-1 ${y}c5 ${sway} 9 ${-sway} ${props.size + 1} ${sway / 2}`,
      "stroke-width": 0.02 + scatter ** 3 * 0.2,
      opacity: 0.13 - scatter * 0.08,
    };
  }),
);
</script>

<template>
  <linearGradient :id="wood" x2="1" y2="1">
    <stop stop-color="var(--wood-light)" />
    <stop offset="1" stop-color="var(--wood-dark)" />
  </linearGradient>
  <rect x="-1" y="-1" :width="size + 1" :height="size + 1" :fill="`url(#${wood})`" />
  <g fill="none" stroke="var(--wood-grain)">
    <path v-for="(line, index) in grain" :key="index" v-bind="line" />
  </g>
  <g fill="none" stroke="var(--wood-ink)">
    <path :d="lines" stroke-width="0.03" opacity="0.8" />
    <rect :width="last" :height="last" stroke-width="0.06" />
    <path :d="stars" stroke-width="0.22" stroke-linecap="round" />
  </g>
  <g class="numbers">
    <template v-for="at in indexes" :key="at">
      <text :x="at" y="-0.7" :class="{ lit: lit?.[1] === at }">{{ at }}</text>
      <text x="-0.72" :y="at" :class="{ lit: lit?.[0] === at }">{{ at }}</text>
    </template>
  </g>
</template>

<style scoped>
.numbers {
  fill: var(--wood-ink);
  font-size: 0.3px;
  font-weight: 600;
  text-anchor: middle;
  text-rendering: geometricPrecision;
}
text {
  dominant-baseline: central;
}
.lit {
  fill: var(--aim);
  font-weight: 800;
}
@container (width < 480px) {
  .numbers {
    font-size: 0.4px;
  }
}
</style>

<script setup lang="ts">
/** A chart of a player's points after each rated match. */
import { useElementSize } from "@vueuse/core";
import { computed, ref, useTemplateRef } from "vue";
import PointsChange from "@/features/matches/PointsChange.vue";
import type { Schemas } from "@/shared/api/types";
import { date, dateAndTime, t } from "@/shared/i18n";
import { axisTicks } from "./axis";
import { msg } from "./messages";

const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [200, 46, 8, 10, 28];

const props = defineProps<{ history: Schemas["PointsAfter"][] }>();
const { width } = useElementSize(useTemplateRef("figure"), { width: 300, height: HEIGHT });

// Matches are evenly spaced: by the clock, a lesson's worth of them would be one vertical line.
const values = computed(() =>
  props.history.flatMap(({ points, change }, index) => (index ? points : [points - change, points])),
);
const range = computed(() => ({ low: Math.min(...values.value), high: Math.max(...values.value) }));
const ticks = computed(() => axisTicks(range.value.low, range.value.high));
const spacing = computed(() => (width.value - LEFT - RIGHT) / props.history.length);
const x = (index: number) => LEFT + index * spacing.value;

function y(points: number) {
  const [floor, ceiling] = [Math.min(...ticks.value), Math.max(...ticks.value)];
  return TOP + ((ceiling - points) / (ceiling - floor)) * (HEIGHT - TOP - BOTTOM);
}

const line = computed(() => values.value.map((points, index) => `${x(index)},${y(points)}`).join(" "));
const summary = computed(() =>
  msg("summary", { ...range.value, first: values.value[0], last: values.value.at(-1), count: props.history.length }),
);

const pointedAt = ref<number>();
const marked = computed(() => Math.max(1, Math.min(props.history.length, pointedAt.value ?? Infinity)));
const reading = computed(() => props.history[marked.value - 1]);
const point = (event: PointerEvent) => (pointedAt.value = Math.round((event.offsetX - LEFT) / spacing.value));
</script>

<template>
  <figure v-if="reading" ref="figure" class="field">
    <figcaption class="row small tabular-nums">
      <strong>{{ reading.points }}</strong>
      <PointsChange :change="reading.change" />
      <span class="muted">{{ dateAndTime(reading.at) }}</span>
    </figcaption>
    <svg :height="HEIGHT" role="img" :aria-label="summary" @pointermove="point" @pointerleave="pointedAt = undefined">
      <g v-for="tick in ticks" :key="tick">
        <line :x1="LEFT" :x2="width - RIGHT" :y1="y(tick)" :y2="y(tick)" />
        <text :x="LEFT - 8" :y="y(tick) + 4" text-anchor="end">{{ tick }}</text>
      </g>
      <polygon :points="`${LEFT},${HEIGHT - BOTTOM} ${line} ${width - RIGHT},${HEIGHT - BOTTOM}`" />
      <polyline :points="line" />
      <circle :cx="x(marked)" :cy="y(reading.points)" r="5" />
      <text :x="LEFT" :y="HEIGHT - 6">{{ date((history[0] ?? reading).at) }}</text>
      <text :x="width - RIGHT" :y="HEIGHT - 6" text-anchor="end">{{ date((history.at(-1) ?? reading).at) }}</text>
    </svg>
  </figure>
  <details class="small">
    <summary class="muted">{{ msg("table") }}</summary>
    <table class="table">
      <thead>
        <tr>
          <th>{{ msg("when") }}</th>
          <th class="number">{{ msg("change") }}</th>
          <th class="number">{{ t("ladder.points") }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ match, at, change, points } in [...history].reverse()" :key="match">
          <td>
            <RouterLink :to="`/replay/${match}`">{{ dateAndTime(at) }}</RouterLink>
          </td>
          <td class="number"><PointsChange :change /></td>
          <td class="number">{{ points }}</td>
        </tr>
      </tbody>
    </table>
  </details>
</template>

<style scoped>
svg {
  width: 100%;
  touch-action: pan-y;
}
svg * {
  pointer-events: none;
}
line {
  stroke: var(--line);
}
text {
  fill: var(--muted);
  font-size: 12px;
}
polygon {
  fill: var(--accent);
  opacity: 0.1;
}
polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2.5;
  stroke-linejoin: round;
}
circle {
  fill: var(--accent);
  stroke: var(--surface);
  stroke-width: 2;
}
</style>

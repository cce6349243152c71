<script setup lang="ts">
/** The stones in SVG, with the last move and the winning line marked. */
import { computed, useId } from "vue";
import { samePoint, type GomokuView, type Point } from "./view";

const props = defineProps<{
  view: GomokuView;
  /** The last stone has just been played. */
  landing: boolean;
  /** The next stone, before it is played. */
  ghost?: Point;
}>();
const id = useId();
const fillOf = (turn: number) => `url(#${id}-${turn % 2})`;
const at = ([row, column]: Point) => `translate(${column} ${row})`;
const last = computed(() => props.view.stones.at(-1));
const wins = (stone: Point) => props.view.line?.some((each) => samePoint(each, stone));
const stroke = computed(() => props.view.line?.toSorted(([r, c], [row, column]) => r - row || c - column));
</script>

<template>
  <radialGradient :id="`${id}-0`" cx="0.36" cy="0.3" r="0.7">
    <stop stop-color="#737985" />
    <stop offset="0.35" stop-color="#2a2d35" />
    <stop offset="1" stop-color="#08090d" />
  </radialGradient>
  <radialGradient :id="`${id}-1`" cx="0.38" cy="0.32" r="0.75">
    <stop offset="0.25" stop-color="#ffffff" />
    <stop offset="0.7" stop-color="#e9e6df" />
    <stop offset="1" stop-color="#b9b4a9" />
  </radialGradient>
  <radialGradient :id="`${id}-shade`">
    <stop offset="0.65" stop-color="#2b1500" stop-opacity="0.55" />
    <stop offset="1" stop-color="#2b1500" stop-opacity="0" />
  </radialGradient>
  <circle
    v-for="(stone, turn) in view.stones"
    :key="turn"
    :transform="at(stone)"
    cx="0.05"
    cy="0.08"
    r="0.55"
    :fill="`url(#${id}-shade)`"
  />
  <g v-for="(stone, turn) in view.stones" :key="turn" :transform="at(stone)">
    <circle
      class="stone"
      :class="{ landing: landing && stone === last, wins: wins(stone) }"
      r="0.46"
      :fill="fillOf(turn)"
    />
  </g>
  <circle v-if="ghost" class="ghost" :transform="at(ghost)" r="0.46" :fill="fillOf(view.stones.length)" />
  <polyline
    v-if="stroke"
    class="winning-line"
    :class="{ landing }"
    :points="stroke.map(([row, column]) => `${column},${row}`).join(' ')"
    pathLength="1"
  />
  <circle v-if="last" class="last-move" :transform="at(last)" r="0.15" />
</template>

<style scoped>
.ghost {
  opacity: 0.6;
}
.stone.landing {
  animation: land 0.16s ease-in;
}
.wins,
.winning-line {
  stroke: var(--mark);
}
.wins {
  stroke-width: 0.08;
}
.winning-line {
  fill: none;
  stroke-width: 0.13;
  stroke-linecap: round;
  stroke-dasharray: 1 2;
}
.winning-line.landing {
  animation: strike 0.45s 0.15s ease-out backwards;
}
.last-move {
  fill: var(--mark);
  stroke: #ffffff;
  stroke-width: 0.04;
}
@keyframes land {
  from {
    opacity: 0.3;
    scale: 1.45;
  }
}
@keyframes strike {
  from {
    stroke-dashoffset: 1;
  }
}
</style>

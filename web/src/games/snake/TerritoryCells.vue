<script setup lang="ts">
/** A snake's territory in SVG, in its colour and pattern. */
import type { Cell } from "./view";

const props = defineProps<{ seat: number; cells: Cell[] }>();
const onEach = (shape: string) => props.cells.map(([row, column]) => `M${column} ${row}${shape}`).join("");
</script>

<template>
  <g class="territory" :stroke="`var(--seat-${seat})`" stroke-linecap="round">
    <path :d="onEach('m-.5-.5h1v1h-1z')" :fill="`var(--seat-${seat})`" stroke="none" opacity="0.26" />
    <path :d="onEach(seat ? 'm-.09.09l.18-.18' : 'h0')" :stroke-width="seat ? 0.07 : 0.15" />
  </g>
</template>

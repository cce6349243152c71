<script setup lang="ts">
/** Explains the territory on the board, and counts it. */
import type { Json } from "@/shared/api/types";
import { msg } from "./messages";
import TerritoryCells from "./TerritoryCells.vue";
import type { SnakeTerritory } from "./view";

defineProps<{ overlay?: Json }>();
</script>

<template>
  <li v-for="(cells, seat) in (overlay as SnakeTerritory | undefined)?.territory" :key="seat" class="tabular-nums">
    <svg viewBox="-0.5 -0.5 1 1" role="img" :aria-label="msg(seat ? 'seat.red' : 'seat.blue')">
      <TerritoryCells :seat :cells="[[0, 0]]" />
    </svg>
    {{ msg("cells", { count: cells.length }) }}
  </li>
  <li>{{ msg("reachedFirst") }}</li>
</template>

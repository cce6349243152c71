<script setup lang="ts">
/** Draws the analysis over the board: territory, and labels on the cells around each head. */
import { computed } from "vue";
import type { OverlayProps } from "../analysis";
import MoveLabel from "../MoveLabel.vue";
import TerritoryCells from "./TerritoryCells.vue";
import { neighbour, type Cell, type SnakeScene, type SnakeTerritory, type SnakeView } from "./view";

const props = defineProps<OverlayProps>();
const walls = computed(() => (props.scene as SnakeScene).walls);
const territory = computed(() => (props.overlay as SnakeTerritory | undefined)?.territory ?? []);
const at = ([row, column]: Cell) => `translate(${column} ${row})`;

const labels = computed(() =>
  props.marks.flatMap((mark) => {
    const [head, neck] = (props.view as SnakeView).snakes[mark.seat] ?? [];
    if (!head || typeof mark.action !== "number") return [];
    const cell = neighbour(head, mark.action);
    // That a wall or the snake's own neck is fatal needs no label, unless it is the move under discussion.
    const obvious = walls.value[cell[0]]?.[cell[1]] || String(cell) === String(neck);
    return obvious && !mark.played ? [] : { mark, cell };
  }),
);
</script>

<template>
  <svg class="overlay" :viewBox="`-0.5 -0.5 ${walls[0]?.length} ${walls.length}`" aria-hidden="true">
    <TerritoryCells v-for="(cells, seat) in territory" :key="seat" :seat :cells />
    <g v-for="({ mark, cell }, index) in labels" :key="index" :transform="at(cell)">
      <!-- The pointer tells whose move it is where the heads are close. -->
      <path
        d="M-.2.36L0 .62L.2.36z"
        :fill="`var(--seat-${mark.seat}-trim)`"
        :transform="`rotate(${Number(mark.action) * 90})`"
      />
      <MoveLabel :mark />
    </g>
  </svg>
</template>

<style scoped>
.overlay {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  pointer-events: none;
}
</style>

<script setup lang="ts">
/** One match of the bracket. */
import type { Box } from "./bracket";
import EntrantName from "./EntrantName.vue";
import { msg, pointsText } from "./messages";
import type { Entrant } from "./slides";

defineProps<{ box: Box; entrants: Map<number, Entrant>; label?: string }>();
</script>

<template>
  <div class="box" :class="{ current: box.current }">
    <p v-if="label" class="label">{{ label }}</p>
    <p
      v-for="(id, side) in box.sides"
      :key="side"
      class="side"
      :class="{ dim: !id || (box.winner && id !== box.winner) }"
    >
      <EntrantName v-if="id" :entrant="entrants.get(id)" :room="13" alone />
      <template v-else>?</template>
      <span v-if="box.points" :class="{ won: id === box.winner }">{{ pointsText(box.points[side] ?? 0) }}</span>
    </p>
    <p v-if="box.sides.length === 1" class="side dim">{{ msg("bye") }}</p>
  </div>
</template>

<style scoped>
.box {
  position: relative;
  border-radius: 0.4em;
  background: var(--panel);
}
.current {
  background: var(--gold);
  color: var(--night);
  box-shadow: 0 0 1.5em #ffc53d77;
}
.label {
  position: absolute;
  bottom: 100%;
  padding: 0.3em 0.6em;
  color: var(--dim);
  font-size: 0.75em;
}
.side {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.3em;
  height: 1.9em;
  padding-inline: 0.45em;
  font-size: 1.05em;
}
.side + .side {
  border-top: 0.06em solid #0b0f2466;
}
.dim {
  color: #98a2cf;
}
.won {
  color: var(--gold);
}
</style>

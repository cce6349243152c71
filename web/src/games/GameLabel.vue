<script setup lang="ts">
/** A game's emblem and title. */
import { cardOf } from "./cards";
import GameEmblem from "./GameEmblem.vue";

defineProps<{ game: string }>();
</script>

<template>
  <span class="game-label">
    <GameEmblem :game />
    {{ cardOf(game).title() }}
  </span>
</template>

<style scoped>
.game-label {
  display: inline-flex;
  align-items: center;
  gap: 5px;
  white-space: nowrap;
}
.emblem {
  font-size: 1.3em;
}
</style>

<script setup lang="ts">
/** A game's emblem, at the size of the text around it. */
import { cardOf } from "./cards";

defineProps<{ game: string }>();
</script>

<template>
  <span class="emblem"><component :is="cardOf(game).Emblem" /></span>
</template>

<style scoped>
.emblem {
  display: inline-grid;
  flex: none;
  width: 1em;
  height: 1em;
  overflow: hidden;
  border-radius: 24%;
}
</style>

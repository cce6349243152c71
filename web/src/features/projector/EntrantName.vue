<script setup lang="ts">
/** An entrant's user name over their bot's title. A long name is set smaller, to fit in about `room` letters. */
import { computed } from "vue";
import { nameOf } from "./messages";
import type { Entrant } from "./slides";

const { entrant, room = 14 } = defineProps<{ entrant?: Entrant; room?: number; alone?: boolean }>();
const SMALLEST = 0.6;
const scale = computed(() => {
  // Chinese characters and emoji are about twice as wide as letters.
  const width = [...nameOf(entrant)].reduce((sum, character) => sum + (character >= "\u2e80" ? 1.7 : 1), 0);
  return Math.max(SMALLEST, Math.min(1, room / width));
});
</script>

<template>
  <span class="entrant" :class="{ alone }">
    <bdi class="name" :style="{ fontSize: `${scale}em` }">{{ nameOf(entrant) }}</bdi>
    <bdi v-if="!alone && entrant?.bot_title" class="bot truncate">{{ entrant.bot_title }}</bdi>
  </span>
</template>

<style scoped>
.entrant {
  display: grid;
  min-width: 0;
  max-width: 100%;
}
.name {
  display: -webkit-box;
  overflow: hidden;
  font-weight: 800;
  line-height: 1.25;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
.alone .name {
  -webkit-line-clamp: 1;
  word-break: break-all;
}
.bot {
  color: var(--dim);
  font-size: 0.56em;
  font-weight: 500;
  line-height: 1.3;
}
</style>

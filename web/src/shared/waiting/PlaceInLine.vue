<script setup lang="ts">
/** Shows a place in line and the estimated wait, or else its slot. */
import { computed } from "vue";
import type { Schemas } from "@/shared/api/types";
import { msg } from "./messages";

const { waiting } = defineProps<{ waiting?: Schemas["PlaceInLine"] }>();

// The estimate is rough, so it is rounded and does not tick.
const estimate = computed(() => {
  const seconds = Math.max(5, Math.ceil((waiting?.seconds ?? 0) / 5) * 5);
  return seconds < 60 ? msg("seconds", { count: seconds }) : msg("minutes", { count: Math.round(seconds / 60) });
});
</script>

<template>
  <p class="place tabular-nums">
    <!-- A screen reader announces a new place, but not each new estimate. -->
    <span aria-live="polite" aria-atomic="true">
      <template v-if="waiting">{{ msg("place", { place: waiting.place }) }}</template>
      <slot v-else />
    </span>
    <span v-if="waiting" class="muted" aria-live="off">{{ estimate }}</span>
  </p>
</template>

<style scoped>
.place {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.4em;
}
</style>

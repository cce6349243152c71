<script setup lang="ts">
/** One of the icons in `icons.ts`. */
import { icons, type IconName } from "./icons";

defineProps<{ name: IconName }>();
</script>

<template>
  <svg viewBox="0 0 24 24" aria-hidden="true"><path :d="icons[name]" /></svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1.25em;
  height: 1.25em;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>

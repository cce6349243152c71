<script setup lang="ts">
import FlyerBird from "./FlyerBird.vue";
import { say } from "./words";

defineProps<{ seat: number }>();
</script>

<template>
  <svg viewBox="-32 -25 64 46" role="img" :aria-label="say('bird')"><FlyerBird /></svg>
</template>

<style scoped>
svg {
  flex: none;
  height: 1.3em;
}
</style>

<script setup lang="ts">
/** The icon beside a player's name. */
import FlyerBird from "./FlyerBird.vue";
import { msg } from "./messages";

defineProps<{ seat: number }>();
</script>

<template>
  <svg viewBox="-32 -25 64 46" role="img" :aria-label="msg('bird')"><FlyerBird /></svg>
</template>

<style scoped>
svg {
  flex: none;
  height: 1.3em;
}
</style>

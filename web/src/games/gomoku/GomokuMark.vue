<script setup lang="ts">
/** The stone beside a player's name. */
import { msg } from "./messages";

defineProps<{ seat: number }>();
</script>

<template>
  <svg viewBox="0 0 20 20" role="img" :aria-label="msg(seat ? 'white' : 'black')">
    <rect width="20" height="20" rx="5" fill="#e3b970" />
    <circle cx="10" cy="10" r="7.5" :fill="seat ? '#ffffff' : '#15171d'" stroke="#4a2f10" stroke-width="0.7" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  height: 1.3em;
  min-height: 16px;
}
</style>

<script setup lang="ts">
/** The small snake beside a player's name, in their seat's colour and pattern. */
import { msg } from "./messages";

defineProps<{ seat: number }>();
</script>

<template>
  <svg viewBox="0 0 44 16" role="img" :aria-label="msg(seat ? 'seat.red' : 'seat.blue')">
    <g :fill="`var(--seat-${seat})`">
      <rect y="2" width="38" height="12" rx="6" />
      <circle cx="36" cy="8" r="8" />
    </g>
    <path v-if="seat" d="M7 5l3 3-3 3M18 5l3 3-3 3" stroke="var(--seat-1-trim)" stroke-width="2.2" />
    <path v-else d="M8 8h0M20 8h0" stroke="var(--seat-0-trim)" stroke-width="5" />
    <path d="M37 4.7h0M37 11.3h0" stroke="var(--board-mark)" stroke-width="5.5" />
    <path d="M38 4.7h0M38 11.3h0" stroke="var(--board-ink)" stroke-width="3" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  height: 1em;
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>

<script setup lang="ts">
/** The coloured seat number beside a player's name. */
import { INK } from "../pen";
import { msg } from "./paint/messages";
import { seatColour } from "./paint/palette";

defineProps<{ seat: number }>();
</script>

<template>
  <svg viewBox="0 0 20 20" role="img" :aria-label="msg('seat', { number: seat + 1 })">
    <circle cx="10" cy="10" r="9" :fill="seatColour(seat)" :stroke="INK" stroke-width="1.5" />
    <text x="10" y="14.2" :fill="INK">{{ seat + 1 }}</text>
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  height: 1.25em;
}
text {
  font-size: 12px;
  font-weight: 800;
  text-anchor: middle;
}
</style>

<script setup lang="ts">
/** The rules and controls. */
import { msg } from "./messages";
</script>

<template>
  <div class="how stack muted small">
    <p>{{ msg("goal") }}</p>
    <p>{{ msg("turns") }}</p>
    <p class="keyboard-only">{{ msg("keys") }}</p>
    <p class="touch-only">{{ msg("touch") }}</p>
  </div>
</template>

<style scoped>
.how {
  gap: 8px;
}
</style>

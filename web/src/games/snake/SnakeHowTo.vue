<script setup lang="ts">
/** The rules and controls. */
import { msg } from "./messages";
</script>

<template>
  <div class="how stack muted small">
    <p>{{ msg("goal") }}</p>
    <p>{{ msg("everyTurn") }}</p>
    <div class="keyboard-only">
      <p class="keys">
        <kbd v-for="key in '↑←↓→WASD'" :key>{{ key }}</kbd>
      </p>
      <p>{{ msg("keys") }}</p>
    </div>
    <p class="touch-only">{{ msg("touch") }}</p>
  </div>
</template>

<style scoped>
.how {
  gap: 8px;
}
.keys {
  display: flex;
  gap: 3px;
  margin-bottom: 6px;
  color: var(--ink);
}
kbd:nth-child(4) {
  margin-right: 12px;
}
</style>

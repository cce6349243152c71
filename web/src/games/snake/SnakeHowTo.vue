<script setup lang="ts">
import { say } from "./words";
</script>

<template>
  <div class="how stack muted small">
    <p>{{ say("goal") }}</p>
    <p>{{ say("everyTurn") }}</p>
    <div class="keyboard-only">
      <p class="keys">
        <kbd v-for="key in '↑←↓→WASD'" :key>{{ key }}</kbd>
      </p>
      <p>{{ say("keys") }}</p>
    </div>
    <p class="touch-only">{{ say("touch") }}</p>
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

<script setup lang="ts">
import { say } from "./words";
</script>

<template>
  <div class="how stack muted small">
    <p>{{ say("goal") }}</p>
    <p>{{ say("turns") }}</p>
    <p class="keyboard-only">{{ say("keys") }}</p>
    <p class="touch-only">{{ say("touch") }}</p>
  </div>
</template>

<style scoped>
.how {
  gap: 8px;
}
</style>

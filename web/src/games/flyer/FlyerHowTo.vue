<script setup lang="ts">
import { say } from "./words";

const KEYS = { pause: "P", restart: "R" };
</script>

<template>
  <div class="how stack muted small">
    <p>{{ say("goal") }}</p>
    <p>{{ say("tip") }}</p>
    <p class="keyboard-only row">
      <kbd>{{ say("space") }}</kbd>
      {{ say("flap") }}
      <template v-for="(key, action) in KEYS" :key>
        <kbd>{{ key }}</kbd>
        {{ say(action) }}
      </template>
    </p>
    <p class="touch-only">{{ say("touch") }}</p>
  </div>
</template>

<style scoped>
.how {
  gap: 8px;
}
kbd {
  color: var(--ink);
}
kbd:not(:first-child) {
  margin-left: 8px;
}
</style>

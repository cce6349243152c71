<script setup lang="ts">
/** The rules and controls. */
import { msg } from "./messages";

const KEYS = { pause: "P", restart: "R" };
</script>

<template>
  <div class="how stack muted small">
    <p>{{ msg("goal") }}</p>
    <p>{{ msg("tip") }}</p>
    <p class="keyboard-only row">
      <kbd>{{ msg("space") }}</kbd>
      {{ msg("flap") }}
      <template v-for="(key, action) in KEYS" :key>
        <kbd>{{ key }}</kbd>
        {{ msg(action) }}
      </template>
    </p>
    <p class="touch-only">{{ msg("touch") }}</p>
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

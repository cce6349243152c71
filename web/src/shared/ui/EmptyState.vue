<script setup lang="ts">
/** A card that stands in for missing content. */
import AppIcon from "./AppIcon.vue";
import type { IconName } from "./icons";

defineProps<{ icon: IconName; title: string; text?: string }>();
</script>

<template>
  <div class="empty card stack">
    <span class="emblem"><AppIcon :name="icon" /></span>
    <h2>{{ title }}</h2>
    <p v-if="text" class="muted">{{ text }}</p>
    <slot />
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  padding-block: 48px;
  text-align: center;
}
.emblem {
  display: grid;
  padding: 16px;
  border-radius: 20px;
  background: var(--accent-soft);
  color: var(--accent);
  font-size: 1.7rem;
}
</style>

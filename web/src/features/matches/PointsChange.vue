<script setup lang="ts">
/** A gain or loss of points, with its sign. */

defineProps<{ change?: number | null }>();
</script>

<template>
  <span v-if="typeof change === 'number'" class="change tabular-nums" :class="{ up: change > 0, down: change < 0 }">
    {{ (change < 0 ? "−" : "+") + Math.abs(change) }}
  </span>
</template>

<style scoped>
.change {
  font-size: 0.875rem;
  font-weight: 700;
}
.up {
  color: var(--good);
}
.down {
  color: var(--bad);
}
</style>

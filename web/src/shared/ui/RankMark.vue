<script setup lang="ts">
/** A rank, as a medal for the first three. */

defineProps<{
  rank: number;
  /** Someone who has not played has a rank, but gets no medal for it. */
  unplayed?: boolean;
}>();
</script>

<template>
  <strong :class="!unplayed && { first: rank === 1, podium: rank <= 3 }">{{ rank }}</strong>
</template>

<style scoped>
.podium {
  display: inline-block;
  width: 30px;
  border-radius: 50%;
  background: var(--warn-soft);
  color: var(--warn);
  line-height: 30px;
}
.first {
  background: var(--action);
  color: var(--on-action);
}
strong {
  white-space: nowrap;
}
</style>

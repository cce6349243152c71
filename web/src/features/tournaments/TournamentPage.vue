<script setup lang="ts">
/** Placeholder. */
defineProps<{ id: string; tab?: string }>();
</script>

<template>
  <div />
</template>

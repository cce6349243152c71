<script setup lang="ts">
/** Placeholder. */
defineProps<{ id: string }>();
</script>

<template>
  <div />
</template>

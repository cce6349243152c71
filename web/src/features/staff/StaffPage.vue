<script setup lang="ts">
/** Placeholder. */
defineProps<{ tab?: string }>();
</script>

<template>
  <div />
</template>

<script setup lang="ts">
/** Placeholder. */
defineProps<{ code: string }>();
</script>

<template>
  <div />
</template>

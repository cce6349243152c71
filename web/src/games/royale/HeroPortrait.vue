<script setup lang="ts">
defineProps<{ character: string }>();
</script>

<template>
  <svg viewBox="0 0 48 48" width="100%" height="100%" aria-hidden="true">
    <circle cx="24" cy="24" r="18" fill="#ffab5e" />
  </svg>
</template>

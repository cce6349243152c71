<script setup lang="ts">
/** Placeholder. */
defineProps<{ tournamentId: number }>();
</script>

<template>
  <div />
</template>

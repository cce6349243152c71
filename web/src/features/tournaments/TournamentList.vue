<script setup lang="ts">
/** Placeholder. */
defineProps<{ groupId?: number }>();
</script>

<template>
  <div />
</template>

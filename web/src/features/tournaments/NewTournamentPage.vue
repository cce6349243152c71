<script setup lang="ts">
/** Placeholder. */
</script>

<template>
  <div />
</template>

<script setup lang="ts">
/** One cell of territory in SVG, centred on the origin. It has its snake's colour and pattern. */
defineProps<{ seat: number }>();
</script>

<template>
  <g :stroke="`var(--seat-${seat})`" stroke-linecap="round">
    <path d="M-.5-.5h1v1h-1z" :fill="`var(--seat-${seat})`" stroke="none" opacity="0.26" />
    <path v-if="seat" d="M-.09.09l.18-.18" stroke-width="0.07" />
    <path v-else d="M0 0h0" stroke-width="0.15" />
  </g>
</template>

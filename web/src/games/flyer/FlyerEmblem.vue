<script setup lang="ts">
/** The game's icon. */
import FlyerBird from "./FlyerBird.vue";
</script>

<template>
  <svg viewBox="0 0 48 48" width="100%" height="100%" aria-hidden="true">
    <path d="M0 0h48v48H0z" fill="#463580" />
    <path d="M0 48V40q5-14 10-3t10-3 10 6v8z" fill="#2e2d6b" />
    <rect x="31" y="-4" width="14" height="15" rx="4" fill="#f2543d" />
    <path d="M34 10h8v2h-8z" fill="#f7c455" />
    <path d="M33 39h10v9H33z" fill="#fdf1dc" />
    <path d="M30 37q2 0 3-2h10q1 2 3 2l-2 3H32z" fill="#1f9fac" />
    <FlyerBird transform="translate(19 23) rotate(-15) scale(.52)" />
  </svg>
</template>

<script setup lang="ts">
/** Confetti that falls over the screen a few times. With reduced motion it stays above the top edge. */
const COLOURS = ["#ffc53d", "#4d9dff", "#ff6470", "#5fdc9a", "#ffffff"];

const pieces = Array.from({ length: 70 }, (_, index) => ({
  left: `${Math.random() * 100}%`,
  background: COLOURS[index % COLOURS.length],
  animationDelay: `${Math.random() * 4}s`,
  animationDuration: `${3.5 + Math.random() * 3}s`,
  "--drift": `${Math.random() * 8 - 4}em`,
  "--turns": `${2 + Math.random() * 4}turn`,
}));
</script>

<template>
  <div class="confetti" aria-hidden="true"><i v-for="(style, index) in pieces" :key="index" :style /></div>
</template>

<style scoped>
.confetti {
  position: absolute;
  inset: 0;
  pointer-events: none;
}
i {
  position: absolute;
  top: -1em;
  width: 0.3em;
  height: 0.55em;
  animation: fall linear 4;
}
@keyframes fall {
  to {
    translate: var(--drift) calc(100dvh + 2em);
    rotate: 1 1 0.5 var(--turns);
  }
}
</style>

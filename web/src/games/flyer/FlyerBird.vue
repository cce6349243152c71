<script setup lang="ts">
/** The bird as an SVG group, for the emblem and the seat mark. */
import { BEAK, BIRD, BODY, CREST, TAIL, WING } from "./birdShapes";
</script>

<template>
  <g>
    <path :d="TAIL + CREST + BODY + BEAK" :stroke="BIRD.ink" stroke-width="3" stroke-linejoin="round" />
    <path :d="TAIL + CREST" :fill="BIRD.wing" />
    <path :d="BODY" :fill="BIRD.back" />
    <path d="M18.5 2C16 12 8 18-2 18Q-8 18-12 15C-10 4 6 0 18.5 2z" :fill="BIRD.breast" />
    <path :d="BEAK" :fill="BIRD.beak" />
    <path :d="WING" :fill="BIRD.wing" transform="translate(-2 2) rotate(20)" />
    <circle cx="9.5" cy="-7" r="3.6" :fill="BIRD.ink" />
  </g>
</template>

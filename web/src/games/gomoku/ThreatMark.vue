<script setup lang="ts">
/** The mark of a threat in SVG, centred on the origin: a star, a diamond or a triangle. */
import type { Threat } from "./view";

const SHAPES: Record<Threat, string> = {
  fives: "M0-.36L.1-.12.35-.11.16.06.22.3 0 .17-.22.3-.16.06-.35-.11-.1-.12z",
  wins: "M0-.28L.28 0 0 .28-.28 0z",
  fours: "M0-.18L.18.14H-.18z",
};

defineProps<{ threat: Threat; seat: number }>();
</script>

<template>
  <path
    class="threat"
    :d="SHAPES[threat]"
    :fill="seat ? '#ffffff' : '#15171d'"
    :stroke="seat ? '#15171d' : '#ffffff'"
    stroke-width="0.04"
    stroke-linejoin="round"
  />
</template>

<script setup lang="ts">
/** A hero's square portrait. */
import type { Pen } from "../pen";
import { drawPortrait, PORTRAIT_BOX } from "./paint/heroArt";
import SquareArt from "./paint/SquareArt.vue";
import { HEROES } from "./view";

const props = defineProps<{ character: string }>();

function draw(pen: Pen) {
  const name = HEROES.find((each) => each === props.character);
  if (name) drawPortrait(pen, name);
}
</script>

<template>
  <SquareArt :box="PORTRAIT_BOX" :draw />
</template>

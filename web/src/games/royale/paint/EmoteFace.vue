<script setup lang="ts">
/** One emote as a square picture. */
import { EMOTE_BOX, FACES } from "./emoteArt";
import SquareArt from "./SquareArt.vue";

defineProps<{ emote: number }>();
</script>

<template>
  <SquareArt :box="EMOTE_BOX" :draw="(pen) => FACES[emote]?.draw(pen)" />
</template>

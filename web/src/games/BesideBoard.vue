<script setup lang="ts">
/** Moves its content beside the board of an ArenaLayout on a phone held sideways, and elsewhere leaves it in place. */
import { inject } from "vue";
import { PLACES, type Place } from "./landscape";

defineProps<{ place: Place }>();
const places = inject(PLACES, undefined);
</script>

<template>
  <Teleport v-if="places?.[place]" :to="places[place]"><slot /></Teleport>
  <slot v-else />
</template>

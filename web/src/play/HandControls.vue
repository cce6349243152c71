<script setup lang="ts">
import type { GameClient } from "@/games/interface";
import { playsByHand, type Sitting } from "./sitting";
import { act } from "./table";

defineProps<{ sitting: Sitting; game: GameClient; surface?: HTMLElement | null }>();
</script>

<template>
  <component
    :is="game.Controls"
    v-if="game.Controls && playsByHand(sitting) && !sitting.summary && sitting.view && sitting.seat !== null"
    :view="sitting.view"
    :seat="sitting.seat"
    :pending="sitting.pending"
    :surface="surface ?? null"
    @act="act"
  />
</template>

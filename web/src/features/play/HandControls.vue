<script setup lang="ts">
/** A game's controls, shown while the user plays by hand. */
import BesideBoard from "@/games/BesideBoard.vue";
import type { GameClient } from "@/games/interface";
import { playsByHand, type LiveMatch } from "@/shared/live/match";
import { act } from "@/shared/live/play";

defineProps<{ match: LiveMatch; game: GameClient; surface?: HTMLElement | null }>();
</script>

<template>
  <BesideBoard place="controls">
    <component
      :is="game.Controls"
      v-if="game.Controls && playsByHand(match) && !match.summary && match.view && match.seat !== null"
      :view="match.view"
      :seat="match.seat"
      :pending="match.pending"
      :surface="surface ?? null"
      @act="act"
    />
  </BesideBoard>
</template>

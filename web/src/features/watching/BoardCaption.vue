<script setup lang="ts">
/** The players' names above a board. The slot holds a badge or a button. */
import type { GameClient } from "@/games/interface";
import type { Participant } from "@/games/participants";
import PlayerName from "@/shared/ui/PlayerName.vue";

const NAMED = 2;

defineProps<{ participants: Participant[]; game: GameClient }>();
</script>

<template>
  <div class="caption small">
    <p v-for="({ name, userId }, seat) in participants.slice(0, NAMED)" :key="seat">
      <component :is="game.SeatMark" :seat />
      <PlayerName class="truncate" :name :user-id />
    </p>
    <span v-if="participants.length > NAMED" class="tabular-nums">+{{ participants.length - NAMED }}</span>
    <div class="controls"><slot /></div>
  </div>
</template>

<style scoped>
.caption,
p,
.controls {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
}
.caption {
  gap: 14px;
  height: 42px;
  padding: 8px 10px 0 14px;
}
/* A short name is whole, and a long one gets what is left. */
p {
  flex: 1;
  max-width: max-content;
}
.controls {
  flex: none;
  margin-left: auto;
}
.controls > :slotted(*) {
  display: flex;
  align-items: center;
  gap: 4px;
  min-height: 30px;
  border: 0;
  background: var(--bar-raised);
  color: var(--on-bar);
  text-decoration: none;
  cursor: pointer;
}
@container (width < 420px) {
  .caption {
    gap: 8px;
    font-size: 0.75rem;
  }
  p svg {
    height: 0.7em;
  }
}
</style>

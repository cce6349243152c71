<script setup lang="ts">
/** The players beside the board: a card each, or a compact list for more than two. */
import type { GameClient } from "@/games/interface";
import type { Participant } from "@/games/participants";
import PlayerName from "@/shared/ui/PlayerName.vue";
import ParticipantCard from "./ParticipantCard.vue";

defineProps<{ participants: Participant[]; game: GameClient; ownSeat?: number | null }>();
</script>

<template>
  <!-- With many players, a card for each would push the controls off the screen. -->
  <ul v-if="participants.length > 2" class="crowd card small">
    <li v-for="({ name, userId }, seat) in participants" :key="seat" :aria-current="seat === ownSeat">
      <component :is="game.SeatMark" :seat />
      <PlayerName class="truncate" :name :user-id />
    </li>
  </ul>
  <template v-else>
    <ParticipantCard
      v-for="(participant, seat) in participants"
      :key="seat"
      :participant
      :seat
      :game
      :mine="seat === ownSeat"
      :solo="participants.length === 1"
    />
  </template>
</template>

<style scoped>
.crowd {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(130px, 30vw), 1fr));
  padding: 6px;
}
li {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 2px 6px;
  border-radius: 6px;
}
li[aria-current="true"] {
  background: var(--accent-soft);
}
</style>

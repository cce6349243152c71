<script setup lang="ts">
import type { GameClient } from "@/games/interface";
import PlayerName from "@/profiles/PlayerName.vue";
import ContenderCard from "./ContenderCard.vue";
import type { Contender } from "./contenders";

defineProps<{ contenders: Contender[]; game: GameClient; ownSeat?: number | null }>();
</script>

<template>
  <!-- A card each would push a crowd's controls off the screen. -->
  <ul v-if="contenders.length > 2" class="crowd card small">
    <li v-for="({ name, userId }, seat) in contenders" :key="seat" :aria-current="seat === ownSeat">
      <component :is="game.SeatMark" :seat />
      <PlayerName class="clipped" :name :user-id />
    </li>
  </ul>
  <template v-else>
    <ContenderCard
      v-for="(contender, seat) in contenders"
      :key="seat"
      :contender
      :seat
      :game
      :mine="seat === ownSeat"
      :solo="contenders.length === 1"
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

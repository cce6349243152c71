<script setup lang="ts">
import type { GameClient } from "@/games/interface";
import ContenderCard from "./ContenderCard.vue";
import type { Contender } from "./contenders";

defineProps<{ contenders: Contender[]; game: GameClient; ownSeat?: number | null }>();
</script>

<template>
  <ContenderCard v-for="(contender, seat) in contenders" :key="seat" :contender :seat :game :mine="seat === ownSeat" />
</template>

<script setup lang="ts">
/** The pickers for a room's options, character and size. */
import type { GameClient } from "@/games/interface";
import SeatCount from "@/games/SeatCount.vue";
import type { GameInfo, Json } from "@/shared/api/types";

/** `locked` shows the room's size and options to someone who may not change them. */
defineProps<{ info: GameInfo; game: GameClient; locked?: boolean }>();
const size = defineModel<number>("size", { required: true });
const options = defineModel<Json>("options", { required: true });
/** The user's character. It is undefined for a visitor. */
const character = defineModel<string>("character");
</script>

<template>
  <component :is="game.RoomOptions" v-if="game.RoomOptions" v-model="options" :disabled="locked" />
  <component :is="game.CharacterPicker" v-if="game.CharacterPicker && character" v-model="character" />
  <SeatCount v-if="info.fewest_seats < info.seats && !locked" v-model="size" :info />
</template>

<script setup lang="ts">
import { useId } from "vue";
import type { GameInfo } from "@/games/catalog";
import type { GameClient, Json } from "@/games/interface";
import { say } from "./words";

/** `locked` shows the room's size and options to someone who may not change them. */
defineProps<{ info: GameInfo; game: GameClient; locked?: boolean }>();
const size = defineModel<number>("size", { required: true });
const options = defineModel<Json>("options", { required: true });
/** None for someone who has no seat. */
const character = defineModel<string>("character");
const id = useId();
</script>

<template>
  <component :is="game.RoomOptions" v-if="game.RoomOptions" v-model="options" :disabled="locked" />
  <component :is="game.CharacterPicker" v-if="game.CharacterPicker && character" v-model="character" />
  <div v-if="info.fewest_seats < info.seats && !locked" class="field">
    <label class="label" :for="id">{{ say("size") }}</label>
    <select :id v-model="size" class="input">
      <template v-for="count in info.seats" :key="count">
        <option v-if="count >= info.fewest_seats" :value="count">{{ count }}</option>
      </template>
    </select>
  </div>
</template>

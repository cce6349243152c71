<script setup lang="ts">
/** Shows a game's own `Lobby`, and gives it the means to create and join rooms. */
import { useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { createRoom, setReady } from "@/features/rooms/requests";
import RoomFinder from "@/features/rooms/RoomFinder.vue";
import RoomLimitDialog from "@/features/rooms/RoomLimitDialog.vue";
import type { GameClient, LobbyProps } from "@/games/interface";
import type { GameInfo } from "@/shared/api/types";
import { roomPath } from "./paths";

const { info } = defineProps<{ info: GameInfo; game: GameClient }>();

const router = useRouter();
const limit = useTemplateRef("limit");

const openRoom: LobbyProps["openRoom"] = async (settings, options) => {
  const room = await limit.value?.withinLimit(() => createRoom({ game: info.name, ...settings }));
  if (!room) return;
  await router.push(roomPath(room.code));
  if (options?.ready) await setReady(room.code, true);
};
</script>

<template>
  <component :is="game.Lobby" :info :open-room>
    <template #rooms><RoomFinder :game="info.name" /></template>
  </component>
  <RoomLimitDialog ref="limit" />
</template>

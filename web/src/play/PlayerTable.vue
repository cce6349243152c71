<script setup lang="ts">
import { whenever } from "@vueuse/core";
import { computed } from "vue";
import type { Door } from "@/games/catalog";
import GameLobby from "./GameLobby.vue";
import LobbyMatch from "./LobbyMatch.vue";
import { chosenBots } from "./memory";
import { useMyBots } from "./myBots";
import { quickMatchWanted } from "./quickMatch";
import { joinQueue, runningId, table } from "./table";

const props = defineProps<{ door: Door }>();
const { info, game } = props.door;

const bots = useMyBots(info);
const entry = computed(() => {
  const chosen = chosenBots.value?.[info.name] ?? null;
  const usable = bots.data?.some((bot) => bot.id === chosen && bot.playing_version) ?? true;
  return { game: info.name, bot_id: usable ? chosen : null };
});

whenever(
  () => quickMatchWanted.value && table.link === "open" && (bots.data ?? bots.problem),
  () => {
    quickMatchWanted.value = false;
    if (bots.data && !runningId.value) joinQueue(entry.value);
  },
  { immediate: true },
);
</script>

<template>
  <LobbyMatch v-if="table.sitting" :key="table.sitting.id" :sitting="table.sitting" :info :game :entry />
  <component :is="game.Lobby" v-else-if="game.Lobby" :info />
  <GameLobby v-else :door :bots :entry />
</template>

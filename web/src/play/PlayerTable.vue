<script setup lang="ts">
import { whenever } from "@vueuse/core";
import { computed } from "vue";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import type { Door } from "@/games/catalog";
import GameLobby from "./GameLobby.vue";
import LiveMatch from "./LiveMatch.vue";
import { chosenBot } from "./memory";
import { quickMatchWanted } from "./quickMatch";
import { joinQueue, practise, runningId, table } from "./table";

const props = defineProps<{ door: Door }>();
const { info, game } = props.door;

const bots = useLoad(async () => {
  const mine = (await reply(api.GET("/api/v1/bots"))).filter((bot) => bot.game === info.name);
  if (!mine.some((bot) => bot.id === chosenBot.value && bot.playing_version)) chosenBot.value = null;
  return mine;
});
const entry = computed(() => ({ game: info.name, bot_id: chosenBot.value }));

whenever(
  () => quickMatchWanted.value && table.link === "open" && (bots.data ?? bots.problem),
  () => {
    quickMatchWanted.value = false;
    if (bots.data && !runningId.value) joinQueue(entry.value);
  },
  { immediate: true },
);

function playAgain() {
  const house = table.sitting?.players.find((player) => player.house)?.house;
  if (house) practise(entry.value, house);
  else joinQueue(entry.value);
}
</script>

<template>
  <LiveMatch v-if="table.sitting" :key="table.sitting.id" :sitting="table.sitting" :game @again="playAgain" />
  <GameLobby v-else :door :bots :entry />
</template>

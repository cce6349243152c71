<script setup lang="ts">
import { useDocumentVisibility, whenever } from "@vueuse/core";
import { computed, onUnmounted } from "vue";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import type { FrontDoor } from "@/games/catalog";
import { t } from "@/i18n";
import EmptyState from "@/ui/EmptyState.vue";
import GameLobby from "./GameLobby.vue";
import LiveMatch from "./LiveMatch.vue";
import { chosenBot } from "./memory";
import { quickMatchWanted } from "./quickMatch";
import { connect, dismissResult, joinQueue, practise, runningId, table } from "./table";

const props = defineProps<{ door: FrontDoor }>();
const { info, game } = props.door;

// A tab in the background opens this page too, when another logs in or the browser restores it.
const visibility = useDocumentVisibility();
whenever(
  () => visibility.value === "visible",
  () => (table.link === "closed" || table.link === "replaced") && connect(),
  { immediate: true, once: true },
);
onUnmounted(dismissResult);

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
  <EmptyState
    v-if="table.link === 'replaced'"
    class="column narrow"
    icon="warning"
    :title="t('link.replaced')"
    :text="t('link.replacedText')"
    role="alert"
  >
    <button class="button primary large" @click="connect">{{ t("link.playHere") }}</button>
  </EmptyState>
  <LiveMatch v-else-if="table.sitting" :key="table.sitting.id" :sitting="table.sitting" :game @again="playAgain" />
  <GameLobby v-else :door :bots :entry />
  <p v-if="table.link === 'lost'" class="lost note warn" role="alert">{{ t("link.reconnecting") }}</p>
</template>

<style scoped>
.lost {
  position: fixed;
  z-index: 6;
  top: 8px;
  left: 50%;
  width: max-content;
  max-width: 94vw;
  font-weight: 600;
  translate: -50%;
}
</style>

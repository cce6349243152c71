<script setup lang="ts">
/** Shows the user's match or else the lobby, for a game with several seats. It also joins a quick match. */
import { useQuery } from "@tanstack/vue-query";
import { whenever } from "@vueuse/core";
import { computed } from "vue";
import { useMyBots } from "@/features/bots/queries";
import type { LoadedGame } from "@/games/catalog";
import { FETCHED_ONCE } from "@/shared/api/query";
import { joinQueue, playState, runningMatchId } from "@/shared/live/play";
import { chosenBots } from "@/shared/live/storage";
import { lazyComponent } from "@/shared/ui/lazyComponent";
import LoadState from "@/shared/ui/LoadState.vue";
import GameLobby from "./GameLobby.vue";
import { quickMatchWanted } from "./quickMatch";

const CustomLobby = lazyComponent(() => import("./CustomLobby.vue"));

const props = defineProps<{ loaded: LoadedGame }>();
const { info, game } = props.loaded;

// The lobby shows without the match's script, which loads behind it and so is there when a match starts.
const { state: matchScreen } = useQuery({
  queryKey: ["match-screen"],
  queryFn: async () => (await import("./LobbyMatch.vue")).default,
  ...FETCHED_ONCE,
});

const bots = useMyBots(info);
const entry = computed(() => {
  const chosen = chosenBots.value?.[info.name] ?? null;
  const usable = bots.data?.some((bot) => bot.id === chosen && bot.playing_version) ?? true;
  return { game: info.name, bot_id: usable ? chosen : null };
});

whenever(
  () => quickMatchWanted.value && playState.connection === "open" && (bots.data ?? bots.error),
  () => {
    quickMatchWanted.value = false;
    if (bots.data && !runningMatchId.value) joinQueue(entry.value);
  },
  { immediate: true },
);
</script>

<template>
  <LoadState v-if="playState.match" v-slot="{ data }" :query="matchScreen">
    <component :is="data" :key="playState.match.id" :match="playState.match" :info :game :entry />
  </LoadState>
  <CustomLobby v-else-if="game.Lobby" :info :game />
  <GameLobby v-else :loaded :bots :entry />
</template>

<script setup lang="ts">
import { computed } from "vue";
import { useRoute } from "vue-router";
import { userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import { useChosenGame } from "@/games/choice";
import GameSwitcher from "@/games/GameSwitcher.vue";
import { t } from "@/i18n";
import OpenRecordButton from "@/replay/OpenRecordButton.vue";
import { useCursor } from "@/ui/cursor";
import LoadState from "@/ui/LoadState.vue";
import PageTurner from "@/ui/PageTurner.vue";
import MatchesFrame from "./MatchesFrame.vue";
import MatchList from "./MatchList.vue";
import NoMatches from "./NoMatches.vue";

const route = useRoute();
const cursor = useCursor();
const game = useChosenGame();
const query = computed(() => ({
  game: game.value,
  cursor: cursor.value,
  user_id: route.query.who === "mine" ? userId.value : undefined,
}));
const page = useLoad(() => reply(api.GET("/api/v1/matches", { params: { query: query.value } })), query);
</script>

<template>
  <MatchesFrame>
    <template #aside><OpenRecordButton /></template>
    <GameSwitcher />
    <LoadState v-slot="{ data }" :load="page">
      <MatchList v-if="data.items.length" :matches="data.items" of-one-game />
      <NoMatches v-else :game :title="t('matches.empty')" :text="t('matches.emptyText')" />
      <PageTurner :next="data.next" />
    </LoadState>
  </MatchesFrame>
</template>

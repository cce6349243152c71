<script setup lang="ts">
/** The list of finished matches. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import { useRoute } from "vue-router";
import OpenRecordButton from "@/features/replay/OpenRecordButton.vue";
import { useChosenGame } from "@/games/chosenGame";
import GameSwitcher from "@/games/GameSwitcher.vue";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import { useCursor } from "@/shared/ui/cursor";
import LoadState from "@/shared/ui/LoadState.vue";
import PaginationNav from "@/shared/ui/PaginationNav.vue";
import MatchesLayout from "./MatchesLayout.vue";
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
const { state: page } = useQuery({
  queryKey: ["matches", query],
  queryFn: () => unwrap(api.GET("/api/v1/matches", { params: { query: query.value } })),
});
</script>

<template>
  <MatchesLayout>
    <template #aside><OpenRecordButton /></template>
    <GameSwitcher />
    <LoadState v-slot="{ data }" :query="page">
      <MatchList v-if="data.items.length" :matches="data.items" of-one-game />
      <NoMatches v-else :game :title="t('matches.empty')" :text="t('matches.emptyText')" />
      <PaginationNav :next="data.next" />
    </LoadState>
  </MatchesLayout>
</template>

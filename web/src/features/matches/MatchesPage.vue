<script setup lang="ts">
/** The list of finished matches. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import { useRoute } from "vue-router";
import OpenRecordButton from "@/features/replay/OpenRecordButton.vue";
import { loadInfo } from "@/games/catalog";
import { useChosenGame } from "@/games/chosenGame";
import GameSwitcher from "@/games/GameSwitcher.vue";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import { useCursor } from "@/shared/ui/cursor";
import LoadState from "@/shared/ui/LoadState.vue";
import PaginationNav from "@/shared/ui/PaginationNav.vue";
import MatchesLayout from "./MatchesLayout.vue";
import MatchList from "./MatchList.vue";
import { msg } from "./messages";
import NoMatches from "./NoMatches.vue";
import { LISTED_ORIGINS } from "./tooShort";

const route = useRoute();
const cursor = useCursor();
const game = useChosenGame();
const mine = computed(() => route.query.who === "mine" && !!userId.value);

async function fetchPage(): Promise<Schemas["MatchPage"]> {
  const query = { game: game.value, cursor: cursor.value };
  if (!mine.value) return unwrap(api.GET("/api/v1/matches", { params: { query } }));
  const own = { ...query, game: query.game ?? (await loadInfo()).name, origin: LISTED_ORIGINS };
  return unwrap(api.GET("/api/v1/me/matches", { params: { query: own } }));
}

const { state: page } = useQuery({ queryKey: ["matches", game, cursor, mine], queryFn: fetchPage });
</script>

<template>
  <MatchesLayout>
    <template #aside><OpenRecordButton /></template>
    <GameSwitcher />
    <LoadState v-slot="{ data }" :query="page">
      <p v-if="!mine" class="muted small">{{ msg("onlyCounted") }}</p>
      <MatchList v-if="data.items.length" :matches="data.items" of-one-game />
      <NoMatches v-else :game :title="t('matches.empty')" :text="t('matches.emptyText')" />
      <PaginationNav :next="data.next" />
    </LoadState>
  </MatchesLayout>
</template>

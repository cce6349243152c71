<script setup lang="ts">
/** The league table of one game. */
import { useQuery } from "@tanstack/vue-query";
import { loadInfo } from "@/games/catalog";
import { takesBots, useChosenGame } from "@/games/chosenGame";
import GameSwitcher from "@/games/GameSwitcher.vue";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import { useCursor } from "@/shared/ui/cursor";
import LoadState from "@/shared/ui/LoadState.vue";
import { LEAGUE_POLL_MS } from "./entries";
import LeagueTable from "./LeagueTable.vue";
import { msg } from "./messages";

const cursor = useCursor();
const game = useChosenGame();
const { state: page } = useQuery({
  queryKey: ["league", game, cursor],
  queryFn: async () => {
    const query = { game: (await loadInfo(game.value, takesBots)).name, cursor: cursor.value };
    return unwrap(api.GET("/api/v1/league", { params: { query } }));
  },
  refetchInterval: ({ state }) => !!state.data && LEAGUE_POLL_MS,
});
</script>

<template>
  <div class="stack column">
    <div class="row spread">
      <h1>{{ t("nav.league") }}</h1>
      <RouterLink class="button" :to="{ path: '/bots', query: { game } }">{{ msg("enterOne") }}</RouterLink>
    </div>
    <GameSwitcher :only="takesBots" />
    <p class="muted small">{{ msg("about") }}</p>
    <LoadState v-slot="{ data }" :query="page">
      <LeagueTable :page="data" />
    </LoadState>
  </div>
</template>

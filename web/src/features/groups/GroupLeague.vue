<script setup lang="ts">
/** The league table of a group's members, for one game. */
import { useQuery } from "@tanstack/vue-query";
import { LEAGUE_POLL_MS } from "@/features/league/entries";
import LeagueTable from "@/features/league/LeagueTable.vue";
import { msg as leagueMsg } from "@/features/league/messages";
import { takesBots, useChosenGame } from "@/games/chosenGame";
import GameSwitcher from "@/games/GameSwitcher.vue";
import { api, unwrap } from "@/shared/api/client";
import { useCursor } from "@/shared/ui/cursor";
import LoadState from "@/shared/ui/LoadState.vue";
import type { Group } from "./group";
import { msg } from "./messages";

const PAGE_SIZE = 50;

const { group } = defineProps<{ group: Group }>();
const cursor = useCursor();
const game = useChosenGame();
const { state: page } = useQuery({
  queryKey: ["groups", group.id, "league", game, cursor],
  queryFn: () => {
    const query = { game: game.value, cursor: cursor.value, limit: PAGE_SIZE };
    return unwrap(api.GET("/api/v1/groups/{group_id}/league", { params: { path: { group_id: group.id }, query } }));
  },
  refetchInterval: ({ state }) => !!state.data && LEAGUE_POLL_MS,
});
</script>

<template>
  <GameSwitcher :only="takesBots" />
  <div class="row spread">
    <p class="muted small">{{ msg("league") }}</p>
    <RouterLink class="button" :to="{ path: '/bots', query: { game } }">{{ leagueMsg("enterOne") }}</RouterLink>
  </div>
  <LoadState v-slot="{ data }" :query="page">
    <LeagueTable :page="data" />
  </LoadState>
</template>

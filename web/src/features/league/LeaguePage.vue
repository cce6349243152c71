<script setup lang="ts">
/** The league table of one game. */
import { useQuery } from "@tanstack/vue-query";
import { loadInfo } from "@/games/catalog";
import { takesBots, useChosenGame } from "@/games/chosenGame";
import GameSwitcher from "@/games/GameSwitcher.vue";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import { useCursor } from "@/shared/ui/cursor";
import LoadState from "@/shared/ui/LoadState.vue";
import PaginationNav from "@/shared/ui/PaginationNav.vue";
import RankMark from "@/shared/ui/RankMark.vue";
import UserAvatar from "@/shared/ui/UserAvatar.vue";
import { LEAGUE_POLL_MS, nameOf } from "./entries";
import EntryOwner from "./EntryOwner.vue";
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
      <div class="card flush">
        <table class="table">
          <thead>
            <tr>
              <th class="rank">{{ t("ladder.rank") }}</th>
              <th>{{ msg("bot") }}</th>
              <th class="number wide-only">{{ msg("games") }}</th>
              <th class="number">{{ msg("rating") }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="entry in data.items" :key="entry.id" :aria-current="!!userId && entry.user?.id === userId">
              <td class="rank"><RankMark :rank="entry.rank" :unplayed="!entry.games" /></td>
              <td>
                <div class="who">
                  <UserAvatar class="portrait" :src="entry.user?.avatar" bot />
                  <div>
                    <RouterLink class="title" :to="`/league/${entry.id}`">{{ nameOf(entry) }}</RouterLink>
                    <EntryOwner :entry />
                  </div>
                </div>
              </td>
              <td class="number muted wide-only">{{ entry.games }}</td>
              <td class="number">
                <strong>{{ entry.rating }}</strong>
                <p class="muted small">{{ msg("uncertainty", entry) }}</p>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <PaginationNav :next="data.next" />
    </LoadState>
  </div>
</template>

<style scoped>
.title {
  font-weight: 700;
  overflow-wrap: anywhere;
}
td.number {
  line-height: 1.3;
}
@media (width < 640px) {
  .who .portrait {
    display: none;
  }
}
</style>

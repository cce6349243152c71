<script setup lang="ts">
import { userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { poll, useLoad } from "@/api/requests";
import { loadInfo } from "@/games/catalog";
import { takesBots, useChosenGame } from "@/games/choice";
import GameSwitcher from "@/games/GameSwitcher.vue";
import { t } from "@/i18n";
import RankMark from "@/ladder/RankMark.vue";
import { useCursor } from "@/ui/cursor";
import LoadState from "@/ui/LoadState.vue";
import PageTurner from "@/ui/PageTurner.vue";
import UserAvatar from "@/ui/UserAvatar.vue";
import { LEAGUE_POLL_MS, nameOf } from "./entries";
import EntryOwner from "./EntryOwner.vue";
import { say } from "./words";

const cursor = useCursor();
const game = useChosenGame();
const page = useLoad(
  async () => {
    const query = { game: (await loadInfo(game.value, takesBots)).name, cursor: cursor.value };
    return reply(api.GET("/api/v1/league", { params: { query } }));
  },
  () => `${game.value} ${cursor.value}`,
);
poll(page, LEAGUE_POLL_MS);
</script>

<template>
  <div class="stack column">
    <div class="row spread">
      <h1>{{ t("nav.league") }}</h1>
      <RouterLink class="button" :to="{ path: '/bots', query: { game } }">{{ say("enterOne") }}</RouterLink>
    </div>
    <GameSwitcher :only="takesBots" />
    <p class="muted small">{{ say("about") }}</p>
    <LoadState v-slot="{ data }" :load="page">
      <div class="card flush">
        <table class="table">
          <thead>
            <tr>
              <th class="rank">{{ t("ladder.rank") }}</th>
              <th>{{ say("bot") }}</th>
              <th class="number wide-only">{{ say("games") }}</th>
              <th class="number">{{ say("rating") }}</th>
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
                <p class="muted small">{{ say("uncertainty", entry) }}</p>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <PageTurner :next="data.next" />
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

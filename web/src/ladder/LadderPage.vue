<script setup lang="ts">
import { userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import { loadInfo } from "@/games/catalog";
import { isRanked, useChosenGame } from "@/games/choice";
import GameSwitcher from "@/games/GameSwitcher.vue";
import { t } from "@/i18n";
import PlayerName from "@/profiles/PlayerName.vue";
import { useCursor } from "@/ui/cursor";
import EmptyState from "@/ui/EmptyState.vue";
import LoadState from "@/ui/LoadState.vue";
import PageTurner from "@/ui/PageTurner.vue";
import UserAvatar from "@/ui/UserAvatar.vue";
import { refreshOn } from "@/watching/news";
import BestRunLinks from "./BestRunLinks.vue";
import RankMark from "./RankMark.vue";
import { playedBy } from "./standing";
import { say } from "./words";

const cursor = useCursor();
const game = useChosenGame();
const ladder = useLoad(
  async () => {
    const info = await loadInfo(game.value, isRanked);
    const query = { game: info.name };
    const [page, mine] = await Promise.all([
      reply(api.GET("/api/v1/ladder", { params: { query: { ...query, cursor: cursor.value } } })),
      userId.value ? reply(api.GET("/api/v1/ladder/me", { params: { query } })) : undefined,
    ]);
    return { ...page, mine, info, ranking: info.ranking ?? "points" };
  },
  () => `${game.value} ${cursor.value}`,
);
refreshOn("ladder", ladder);
</script>

<template>
  <div class="stack column">
    <div class="row spread">
      <h1>{{ t("nav.ladder") }}</h1>
      <span v-if="ladder.data?.total" class="muted">{{ t("ladder.total", { count: ladder.data.total }) }}</span>
    </div>
    <GameSwitcher :only="isRanked" />
    <LoadState v-slot="{ data }" :load="ladder">
      <section v-if="data.mine" class="standing card figures" :aria-label="t('ladder.mine')">
        <UserAvatar :src="data.mine.user.avatar" :size="52" />
        <p>
          {{ t("ladder.mine") }}
          <strong>{{ data.mine.rank }}</strong>
        </p>
        <p>
          {{ say(data.ranking) }}
          <strong>{{ data.mine.points }}</strong>
        </p>
      </section>
      <div v-if="data.items.length" class="card flush">
        <table class="table">
          <thead>
            <tr>
              <th class="rank">{{ t("ladder.rank") }}</th>
              <th>{{ t("ladder.player") }}</th>
              <th class="number wide-only">{{ data.ranking === "points" ? t("ladder.record") : say("played") }}</th>
              <th class="number">{{ say(data.ranking === "best_score" ? "score" : data.ranking) }}</th>
              <th v-if="data.ranking === 'best_score'">
                <span class="unseen">{{ say("run") }}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="row in data.items" :key="row.user.id" :aria-current="row.user.id === userId">
              <td class="rank"><RankMark :rank="row.rank" /></td>
              <td>
                <div class="who">
                  <UserAvatar :class="{ spare: row.match }" :src="row.user.avatar" />
                  <PlayerName :name="row.user.username" :user-id="row.user.id" />
                </div>
              </td>
              <td class="number muted wide-only">
                {{ data.ranking === "points" ? `${row.wins} / ${row.draws} / ${row.losses}` : playedBy(row) }}
              </td>
              <td class="number">
                <strong>{{ row.points }}</strong>
              </td>
              <td v-if="data.ranking === 'best_score'" class="run">
                <BestRunLinks :standing="row" :info="data.info" />
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <EmptyState v-else-if="data.ranking !== 'points'" icon="crown" :title="t('ladder.empty')" :text="say('first')">
        <RouterLink class="button primary" :to="`/games/${data.info.name}`">{{ say("play") }}</RouterLink>
      </EmptyState>
      <EmptyState v-else icon="crown" :title="t('ladder.empty')" :text="t('ladder.emptyText')">
        <RouterLink class="button primary" to="/register">{{ t("account.signUp") }}</RouterLink>
      </EmptyState>
      <PageTurner :next="data.next" />
    </LoadState>
  </div>
</template>

<style scoped>
.standing {
  display: flex;
  align-items: center;
  gap: 28px;
  background: var(--bar);
  color: var(--on-bar-muted);
}
.standing strong {
  display: block;
  color: var(--on-bar);
  font-size: 1.7rem;
  line-height: 1.1;
}
.table .run {
  width: 1%;
  padding-left: 0;
}
@media (width < 640px) {
  .table .number:not(:last-child) {
    padding-inline: 0 10px;
  }
  .who .spare {
    display: none;
  }
}
</style>

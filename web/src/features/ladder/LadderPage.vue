<script setup lang="ts">
/** The ladder of one game. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import { useRoute, useRouter } from "vue-router";
import BestRunLinks from "@/games/BestRunLinks.vue";
import { findGame, games, loadInfo } from "@/games/catalog";
import { isRanked, useChosenGame } from "@/games/chosenGame";
import GameSwitcher from "@/games/GameSwitcher.vue";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import ChoiceGroup from "@/shared/ui/ChoiceGroup.vue";
import { useCursor } from "@/shared/ui/cursor";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import PaginationNav from "@/shared/ui/PaginationNav.vue";
import PlayerName from "@/shared/ui/PlayerName.vue";
import RankMark from "@/shared/ui/RankMark.vue";
import UserAvatar from "@/shared/ui/UserAvatar.vue";
import { msg } from "./messages";
import SkillRating from "./SkillRating.vue";
import { playedBy } from "./standing";

const cursor = useCursor();
const game = useChosenGame();
const route = useRoute();
const router = useRouter();
const sort = computed({
  get: () => (route.query.sort === "rating" ? "rating" : "points"),
  // The cursor is dropped, since it belongs to one sort order.
  set: (by) =>
    void router.replace({ query: { ...route.query, cursor: undefined, sort: by === "rating" ? by : undefined } }),
});
const sorts = computed(() => (["points", "rating"] as const).map((value) => ({ value, label: msg(value) })));
// Not taken from the ladder query, so that the sort control keeps the focus while the table loads.
const chosen = computed(() => findGame(games.value, game.value));
const { state: ladder } = useQuery({
  queryKey: ["ladder", "page", game, sort, cursor],
  queryFn: async () => {
    const info = await loadInfo(game.value, isRanked);
    const query = { game: info.name, sort: info.ranking === "points" ? sort.value : "points" } as const;
    const [page, mine] = await Promise.all([
      unwrap(api.GET("/api/v1/ladder", { params: { query: { ...query, cursor: cursor.value } } })),
      userId.value ? unwrap(api.GET("/api/v1/ladder/me", { params: { query } })) : undefined,
    ]);
    return { ...page, mine, info, ranking: info.ranking ?? "points", byRating: query.sort === "rating" };
  },
});
</script>

<template>
  <div class="stack column">
    <div class="row spread">
      <h1>{{ t("nav.ladder") }}</h1>
      <span v-if="ladder.data?.total" class="muted">{{ t("ladder.total", { count: ladder.data.total }) }}</span>
    </div>
    <GameSwitcher :only="isRanked" />
    <div v-if="chosen?.ranking === 'points'" class="field">
      <ChoiceGroup v-model="sort" class="sorts" :label="msg('sortBy')" :choices="sorts" />
      <p class="muted small">{{ msg(sort === "rating" ? "aboutRating" : "aboutPoints") }}</p>
    </div>
    <LoadState v-slot="{ data }" :query="ladder">
      <section v-if="data.mine" class="standing card tabular-nums" :aria-label="t('ladder.mine')">
        <UserAvatar :class="{ spare: data.mine.rating !== null }" :src="data.mine.user.avatar" :size="52" />
        <p>
          {{ t("ladder.mine") }}
          <strong>{{ data.mine.rank }}</strong>
        </p>
        <p>
          {{ msg(data.ranking) }}
          <strong>{{ data.mine.points }}</strong>
        </p>
        <p v-if="data.mine.rating !== null">
          {{ msg("rating") }}
          <strong><SkillRating :standing="data.mine" /></strong>
        </p>
      </section>
      <p v-else-if="data.byRating && userId && data.items.length" class="note">{{ msg("firstRating") }}</p>
      <div v-if="data.items.length" class="card flush">
        <table class="table">
          <thead>
            <tr>
              <th class="rank">{{ t("ladder.rank") }}</th>
              <th>{{ t("ladder.player") }}</th>
              <th class="number wide-only">{{ data.ranking === "points" ? t("ladder.record") : msg("played") }}</th>
              <th class="number">{{ msg(data.ranking === "best_score" ? "score" : data.ranking) }}</th>
              <th v-if="data.ranking === 'points'" class="number">{{ msg("rating") }}</th>
              <th v-if="data.ranking === 'best_score'">
                <span class="sr-only">{{ msg("run") }}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="row in data.items" :key="row.user.id" :aria-current="row.user.id === userId">
              <td class="rank"><RankMark :rank="row.rank" :unplayed="!playedBy(row)" /></td>
              <td>
                <div class="who">
                  <UserAvatar :class="{ spare: row.match || data.ranking === 'points' }" :src="row.user.avatar" />
                  <PlayerName :name="row.user.username" :user-id="row.user.id" />
                </div>
              </td>
              <td class="number muted wide-only">
                {{ data.ranking === "points" ? `${row.wins} / ${row.draws} / ${row.losses}` : playedBy(row) }}
              </td>
              <td class="number" :class="{ sorted: !data.byRating }">{{ row.points }}</td>
              <td v-if="data.ranking === 'points'" class="number skill" :class="{ sorted: data.byRating }">
                <SkillRating :standing="row" />
              </td>
              <td v-if="data.ranking === 'best_score'" class="run">
                <BestRunLinks :standing="row" :info="data.info" />
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <EmptyState
        v-else-if="data.ranking !== 'points' || data.byRating"
        icon="crown"
        :title="t('ladder.empty')"
        :text="msg(data.byRating ? 'firstRating' : 'first')"
      >
        <RouterLink class="button primary" :to="`/games/${data.info.name}`">{{ msg("play") }}</RouterLink>
      </EmptyState>
      <EmptyState v-else icon="crown" :title="t('ladder.empty')" :text="t('ladder.emptyText')">
        <RouterLink class="button primary" to="/register">{{ t("account.signUp") }}</RouterLink>
      </EmptyState>
      <PaginationNav :next="data.next" />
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
.sorts {
  max-width: 280px;
}
.sorted {
  font-weight: 700;
}
.table .run {
  width: 1%;
  padding-left: 0;
}
@media (width < 640px) {
  .table .number:not(:last-child) {
    padding-inline: 0 10px;
  }
  .skill :deep(small) {
    display: block;
    line-height: 1;
  }
  .standing {
    align-items: start;
    gap: 20px;
  }
  .standing p:first-of-type {
    flex: none;
  }
  .spare {
    display: none;
  }
}
</style>

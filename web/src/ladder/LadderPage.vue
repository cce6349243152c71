<script setup lang="ts">
import { computed } from "vue";
import { useRoute, useRouter } from "vue-router";
import { userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import { loadInfo } from "@/games/catalog";
import { isRanked, useChosenGame } from "@/games/choice";
import GameSwitcher from "@/games/GameSwitcher.vue";
import { t } from "@/i18n";
import PlayerName from "@/profiles/PlayerName.vue";
import ChoiceGroup from "@/ui/ChoiceGroup.vue";
import { useCursor } from "@/ui/cursor";
import EmptyState from "@/ui/EmptyState.vue";
import LoadState from "@/ui/LoadState.vue";
import PageTurner from "@/ui/PageTurner.vue";
import UserAvatar from "@/ui/UserAvatar.vue";
import { refreshOn } from "@/watching/news";
import BestRunLinks from "./BestRunLinks.vue";
import RankMark from "./RankMark.vue";
import SkillRating from "./SkillRating.vue";
import { playedBy } from "./standing";
import { say } from "./words";

const cursor = useCursor();
const game = useChosenGame();
const route = useRoute();
const router = useRouter();
const sort = computed({
  get: () => (route.query.sort === "rating" ? "rating" : "points"),
  // A cursor belongs to one order.
  set: (by) =>
    void router.replace({ query: { ...route.query, cursor: undefined, sort: by === "rating" ? by : undefined } }),
});
const sorts = computed(() => (["points", "rating"] as const).map((value) => ({ value, label: say(value) })));
// Apart from the ladder, so that the choice of order keeps the focus while the table loads.
const chosen = useLoad(() => loadInfo(game.value, isRanked), game);
const ladder = useLoad(
  async () => {
    const info = await loadInfo(game.value, isRanked);
    const query = { game: info.name, sort: info.ranking === "points" ? sort.value : "points" } as const;
    const [page, mine] = await Promise.all([
      reply(api.GET("/api/v1/ladder", { params: { query: { ...query, cursor: cursor.value } } })),
      userId.value ? reply(api.GET("/api/v1/ladder/me", { params: { query } })) : undefined,
    ]);
    return { ...page, mine, info, ranking: info.ranking ?? "points", byRating: query.sort === "rating" };
  },
  () => `${game.value} ${sort.value} ${cursor.value}`,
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
    <div v-if="(ladder.data?.info ?? chosen.data)?.ranking === 'points'" class="field">
      <ChoiceGroup v-model="sort" class="sorts" :label="say('sortBy')" :choices="sorts" />
      <p class="muted small">{{ say(sort === "rating" ? "aboutRating" : "aboutPoints") }}</p>
    </div>
    <LoadState v-slot="{ data }" :load="ladder">
      <section v-if="data.mine" class="standing card figures" :aria-label="t('ladder.mine')">
        <UserAvatar :class="{ spare: data.mine.rating !== null }" :src="data.mine.user.avatar" :size="52" />
        <p>
          {{ t("ladder.mine") }}
          <strong>{{ data.mine.rank }}</strong>
        </p>
        <p>
          {{ say(data.ranking) }}
          <strong>{{ data.mine.points }}</strong>
        </p>
        <p v-if="data.mine.rating !== null">
          {{ say("rating") }}
          <strong><SkillRating :standing="data.mine" /></strong>
        </p>
      </section>
      <p v-else-if="data.byRating && userId && data.items.length" class="note">{{ say("firstRating") }}</p>
      <div v-if="data.items.length" class="card flush">
        <table class="table">
          <thead>
            <tr>
              <th class="rank">{{ t("ladder.rank") }}</th>
              <th>{{ t("ladder.player") }}</th>
              <th class="number wide-only">{{ data.ranking === "points" ? t("ladder.record") : say("played") }}</th>
              <th class="number">{{ say(data.ranking === "best_score" ? "score" : data.ranking) }}</th>
              <th v-if="data.ranking === 'points'" class="number">{{ say("rating") }}</th>
              <th v-if="data.ranking === 'best_score'">
                <span class="unseen">{{ say("run") }}</span>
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
        :text="say(data.byRating ? 'firstRating' : 'first')"
      >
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
    gap: 20px;
  }
  .spare {
    display: none;
  }
}
</style>

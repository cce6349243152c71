<script setup lang="ts">
/** A player's profile: standing, points over time and recent matches. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import MatchList from "@/features/matches/MatchList.vue";
import { loadInfo } from "@/games/catalog";
import { useChosenGame } from "@/games/chosenGame";
import GameSwitcher from "@/games/GameSwitcher.vue";
import { api, unwrap } from "@/shared/api/client";
import { date, t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import { useCursor } from "@/shared/ui/cursor";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import PaginationNav from "@/shared/ui/PaginationNav.vue";
import UserAvatar from "@/shared/ui/UserAvatar.vue";
import { msg } from "./messages";
import PointsChart from "./PointsChart.vue";
import StandingStats from "./StandingStats.vue";

const RECENT = 10;

const props = defineProps<{ id: string }>();
const cursor = useCursor();
const path = computed(() => ({ user_id: Number(props.id) }));

const game = useChosenGame();

const { state: loaded } = useQuery({
  queryKey: ["user", path],
  queryFn: () => unwrap(api.GET("/api/v1/users/{user_id}", { params: { path: path.value } })),
});

// A query of its own, so that the profile stays while another game's figures load.
const { state: ranking } = useQuery({
  queryKey: ["standing", () => loaded.data?.user.id, game],
  queryFn: async () => {
    const profile = loaded.data;
    if (!profile) return null;
    const info = await loadInfo(game.value);
    const params = { path: { user_id: profile.user.id }, query: { game: info.name } };
    const [standing, history] = await Promise.all([
      info.ranking && !profile.banned ? unwrap(api.GET("/api/v1/users/{user_id}/standing", { params })) : undefined,
      info.ranking === "points" ? unwrap(api.GET("/api/v1/users/{user_id}/points", { params })) : undefined,
    ]);
    return { info, standing, history };
  },
});

const query = computed(() => ({ ...path.value, game: game.value, cursor: cursor.value, limit: RECENT }));
const { state: recent } = useQuery({
  queryKey: ["matches", query],
  queryFn: () => unwrap(api.GET("/api/v1/matches", { params: { query: query.value } })),
});
</script>

<template>
  <div class="stack column">
    <LoadState v-slot="{ data: { user, created_at, banned } }" :query="loaded">
      <section class="card stack">
        <div class="identity">
          <UserAvatar :src="user.avatar" :size="76" />
          <div class="field">
            <h1>{{ user.username }}</h1>
            <p class="row muted small">
              {{ msg("joined", { date: date(created_at) }) }}
              <span v-if="banned" class="badge bad">{{ msg("banned") }}</span>
              <RouterLink v-if="user.id === userId" to="/settings">{{ t("nav.settings") }}</RouterLink>
            </p>
          </div>
        </div>
        <GameSwitcher />
        <StandingStats v-if="ranking.data?.standing" :standing="ranking.data.standing" :info="ranking.data.info" />
      </section>
      <LoadState v-slot="{ data }" :query="ranking">
        <section v-if="data?.history" class="card field">
          <h2>{{ msg("history") }}</h2>
          <PointsChart v-if="data.history.length" :history="data.history" />
          <p v-else class="muted">{{ msg("noHistory") }}</p>
        </section>
      </LoadState>
      <h2>{{ msg("recent") }}</h2>
      <LoadState v-slot="{ data }" :query="recent">
        <MatchList v-if="data.items.length" :matches="data.items" :about="user.id" of-one-game />
        <EmptyState v-else icon="film" :title="t('matches.empty')" :text="t('matches.emptyText')" />
        <PaginationNav :next="data.next" />
      </LoadState>
    </LoadState>
  </div>
</template>

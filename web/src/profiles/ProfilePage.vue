<script setup lang="ts">
import { computed } from "vue";
import { userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import { loadInfo } from "@/games/catalog";
import { useChosenGame } from "@/games/choice";
import GameSwitcher from "@/games/GameSwitcher.vue";
import { date, t } from "@/i18n";
import MatchList from "@/matches/MatchList.vue";
import { useCursor } from "@/ui/cursor";
import EmptyState from "@/ui/EmptyState.vue";
import LoadState from "@/ui/LoadState.vue";
import PageTurner from "@/ui/PageTurner.vue";
import UserAvatar from "@/ui/UserAvatar.vue";
import PointsChart from "./PointsChart.vue";
import StandingTallies from "./StandingTallies.vue";
import { say } from "./words";

const RECENT = 10;

const props = defineProps<{ id: string }>();
const cursor = useCursor();
const path = computed(() => ({ user_id: Number(props.id) }));

const game = useChosenGame();

const loaded = useLoad(() => reply(api.GET("/api/v1/users/{user_id}", { params: { path: path.value } })), path);

// Apart from the profile, which stays while another game's figures load.
const figures = useLoad(
  async () => {
    const profile = loaded.data;
    if (!profile) return null;
    const info = await loadInfo(game.value);
    const params = { path: { user_id: profile.user.id }, query: { game: info.name } };
    const [standing, history] = await Promise.all([
      info.ranking && !profile.banned ? reply(api.GET("/api/v1/users/{user_id}/standing", { params })) : undefined,
      info.ranking === "points" ? reply(api.GET("/api/v1/users/{user_id}/points", { params })) : undefined,
    ]);
    return { info, standing, history };
  },
  () => [loaded.data, game.value],
);

const query = computed(() => ({ ...path.value, game: game.value, cursor: cursor.value, limit: RECENT }));
const recent = useLoad(() => reply(api.GET("/api/v1/matches", { params: { query: query.value } })), query);
</script>

<template>
  <div class="stack column">
    <LoadState v-slot="{ data: { user, created_at, banned } }" :load="loaded">
      <section class="card stack">
        <div class="identity">
          <UserAvatar :src="user.avatar" :size="76" />
          <div class="field">
            <h1>{{ user.username }}</h1>
            <p class="row muted small">
              {{ say("joined", { date: date(created_at) }) }}
              <span v-if="banned" class="badge bad">{{ say("banned") }}</span>
              <RouterLink v-if="user.id === userId" to="/settings">{{ t("nav.settings") }}</RouterLink>
            </p>
          </div>
        </div>
        <GameSwitcher />
        <StandingTallies v-if="figures.data?.standing" :standing="figures.data.standing" :info="figures.data.info" />
      </section>
      <LoadState v-slot="{ data }" :load="figures">
        <section v-if="data?.history" class="card field">
          <h2>{{ say("history") }}</h2>
          <PointsChart v-if="data.history.length" :history="data.history" />
          <p v-else class="muted">{{ say("noHistory") }}</p>
        </section>
      </LoadState>
      <h2>{{ say("recent") }}</h2>
      <LoadState v-slot="{ data }" :load="recent">
        <MatchList v-if="data.items.length" :matches="data.items" :about="user.id" of-one-game />
        <EmptyState v-else icon="film" :title="t('matches.empty')" :text="t('matches.emptyText')" />
        <PageTurner :next="data.next" />
      </LoadState>
    </LoadState>
  </div>
</template>

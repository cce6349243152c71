<script setup lang="ts">
import { computed } from "vue";
import { userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import { date, t } from "@/i18n";
import MatchList from "@/matches/MatchList.vue";
import { useCursor } from "@/ui/cursor";
import EmptyState from "@/ui/EmptyState.vue";
import LoadState from "@/ui/LoadState.vue";
import PageTurner from "@/ui/PageTurner.vue";
import UserAvatar from "@/ui/UserAvatar.vue";
import PointsChart from "./PointsChart.vue";
import { say } from "./words";

const RECENT = 10;

const props = defineProps<{ id: string }>();
const cursor = useCursor();
const path = computed(() => ({ user_id: Number(props.id) }));

const loaded = useLoad(async () => {
  const params = { path: path.value };
  const profile = await reply(api.GET("/api/v1/users/{user_id}", { params }));
  const [standing, history] = await Promise.all([
    profile.banned ? undefined : reply(api.GET("/api/v1/users/{user_id}/standing", { params })),
    reply(api.GET("/api/v1/users/{user_id}/points", { params })),
  ]);
  return { ...profile, standing, history };
}, path);

const query = computed(() => ({ ...path.value, cursor: cursor.value, limit: RECENT }));
const recent = useLoad(() => reply(api.GET("/api/v1/matches", { params: { query: query.value } })), query);
</script>

<template>
  <div class="stack column">
    <LoadState v-slot="{ data: { user, created_at, banned, standing, history } }" :load="loaded">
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
        <dl v-if="standing" class="tallies">
          <div v-for="name in ['points', 'rank'] as const" :key="name">
            <dt>{{ t(`ladder.${name}`) }}</dt>
            <dd>{{ standing[name] }}</dd>
          </div>
          <div v-for="name in ['wins', 'draws', 'losses'] as const" :key="name">
            <dt>{{ say(name) }}</dt>
            <dd>{{ standing[name] }}</dd>
          </div>
        </dl>
      </section>
      <section class="card field">
        <h2>{{ say("history") }}</h2>
        <PointsChart v-if="history.length" :history />
        <p v-else class="muted">{{ say("noHistory") }}</p>
      </section>
      <h2>{{ say("recent") }}</h2>
      <LoadState v-slot="{ data }" :load="recent">
        <MatchList v-if="data.items.length" :matches="data.items" />
        <EmptyState v-else icon="film" :title="t('matches.empty')" :text="t('matches.emptyText')" />
        <PageTurner :next="data.next" />
      </LoadState>
    </LoadState>
  </div>
</template>

<style scoped>
.tallies {
  padding: 14px 4px 0;
  border-top: 1px solid var(--line);
}
</style>

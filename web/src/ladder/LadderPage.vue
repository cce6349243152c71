<script setup lang="ts">
import { userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import { t } from "@/i18n";
import { useCursor } from "@/ui/cursor";
import EmptyState from "@/ui/EmptyState.vue";
import LoadState from "@/ui/LoadState.vue";
import PageTurner from "@/ui/PageTurner.vue";
import UserAvatar from "@/ui/UserAvatar.vue";

const cursor = useCursor();
const ladder = useLoad(async () => {
  const [page, mine] = await Promise.all([
    reply(api.GET("/api/v1/ladder", { params: { query: { cursor: cursor.value } } })),
    userId.value ? reply(api.GET("/api/v1/ladder/me")) : undefined,
  ]);
  return { ...page, mine };
}, cursor);
</script>

<template>
  <div class="stack column">
    <div class="row spread">
      <h1>{{ t("nav.ladder") }}</h1>
      <span v-if="ladder.data?.total" class="muted">{{ t("ladder.total", { count: ladder.data.total }) }}</span>
    </div>
    <LoadState v-slot="{ data }" :load="ladder">
      <section v-if="data.mine" class="standing card figures" :aria-label="t('ladder.mine')">
        <UserAvatar :src="data.mine.user.avatar" :size="52" />
        <p>
          {{ t("ladder.mine") }}
          <strong>{{ data.mine.rank }}</strong>
        </p>
        <p>
          {{ t("ladder.points") }}
          <strong>{{ data.mine.points }}</strong>
        </p>
      </section>
      <div v-if="data.items.length" class="card flush">
        <table class="figures">
          <thead>
            <tr class="muted small">
              <th class="rank">{{ t("ladder.rank") }}</th>
              <th>{{ t("ladder.player") }}</th>
              <th class="record">{{ t("ladder.record") }}</th>
              <th class="points">{{ t("ladder.points") }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="row in data.items" :key="row.user.id" :aria-current="row.user.id === userId">
              <td class="rank">
                <span :class="{ first: row.rank === 1, podium: row.rank <= 3 }">{{ row.rank }}</span>
              </td>
              <td>
                <div class="player">
                  <UserAvatar :src="row.user.avatar" />
                  <span class="clipped">{{ row.user.username }}</span>
                </div>
              </td>
              <td class="record muted">{{ row.wins }} / {{ row.draws }} / {{ row.losses }}</td>
              <td class="points">{{ row.points }}</td>
            </tr>
          </tbody>
        </table>
      </div>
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
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}
th,
td {
  padding: 9px 8px;
  text-align: left;
}
tbody tr {
  border-top: 1px solid var(--line);
}
tr[aria-current="true"] {
  background: var(--accent-soft);
}
.rank {
  width: 64px;
  font-weight: 700;
  text-align: center;
}
.podium {
  display: inline-block;
  width: 30px;
  border-radius: 50%;
  background: var(--warn-soft);
  color: var(--warn);
  line-height: 30px;
}
.first {
  background: var(--action);
  color: var(--on-action);
}
.player {
  display: flex;
  align-items: center;
  gap: 10px;
  font-weight: 600;
}
.record {
  width: 180px;
  text-align: right;
}
.points {
  width: 88px;
  padding-right: 18px;
  font-weight: 700;
  text-align: right;
}
@media (width < 640px) {
  .record {
    display: none;
  }
}
</style>

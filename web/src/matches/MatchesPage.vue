<script setup lang="ts">
import { computed } from "vue";
import { useRoute } from "vue-router";
import { userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import { t } from "@/i18n";
import OpenRecordButton from "@/replay/OpenRecordButton.vue";
import { useCursor } from "@/ui/cursor";
import EmptyState from "@/ui/EmptyState.vue";
import LoadState from "@/ui/LoadState.vue";
import PageTurner from "@/ui/PageTurner.vue";
import MatchRow from "./MatchRow.vue";

const route = useRoute();
const cursor = useCursor();
const owner = computed(() => (route.query.who === "mine" ? userId.value : undefined));
const query = computed(() => ({ cursor: cursor.value, user_id: owner.value }));
const page = useLoad(() => reply(api.GET("/api/v1/matches", { params: { query: query.value } })), query);
</script>

<template>
  <div class="stack column">
    <div class="row spread">
      <h1>{{ t("nav.matches") }}</h1>
      <OpenRecordButton />
    </div>
    <div v-if="userId" class="tabs">
      <RouterLink to="/matches" :aria-current="!owner">{{ t("matches.all") }}</RouterLink>
      <RouterLink to="/matches?who=mine" :aria-current="!!owner">{{ t("matches.mine") }}</RouterLink>
    </div>
    <LoadState v-slot="{ data }" :load="page">
      <ul v-if="data.items.length" class="card flush">
        <li v-for="match in data.items" :key="match.id"><MatchRow :match /></li>
      </ul>
      <EmptyState v-else icon="film" :title="t('matches.empty')" :text="t('matches.emptyText')">
        <RouterLink class="button primary" to="/">{{ t("nav.play") }}</RouterLink>
      </EmptyState>
      <PageTurner :next="data.next" />
    </LoadState>
  </div>
</template>

<style scoped>
li + li {
  border-top: 1px solid var(--line);
}
.tabs {
  display: flex;
  gap: 4px;
}
.tabs a {
  padding: 7px 20px;
  border-radius: 99px;
  color: var(--muted);
  font-weight: 600;
  text-decoration: none;
}
.tabs [aria-current="true"] {
  background: var(--ink);
  color: var(--page);
}
</style>

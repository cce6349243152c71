<script setup lang="ts">
/** The page of one tournament, which it keeps up to date. */
import { hasCode } from "@/shared/api/errors";
import { t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import LoadState from "@/shared/ui/LoadState.vue";
import { msg } from "./messages";
import { useTournament } from "./tournament";
import TournamentTabs from "./TournamentTabs.vue";

const props = defineProps<{ id: string; tab?: string }>();
const query = useTournament(() => Number(props.id));
</script>

<template>
  <div class="page stack">
    <p v-if="query.data && query.error" class="note warn" role="status">{{ t("connection.reconnecting") }}</p>
    <LoadState v-slot="{ data: tournament }" :query><TournamentTabs :key="id" :tournament :tab /></LoadState>
    <p v-if="!userId && hasCode(query.error, 'no_such_tournament')" class="note row spread">
      {{ msg("membersOnly") }}
      <RouterLink class="button primary" :to="{ path: '/login', query: { next: $route.fullPath } }">
        {{ t("account.logIn") }}
      </RouterLink>
    </p>
  </div>
</template>

<style scoped>
.page {
  max-width: 1000px;
  margin-inline: auto;
}
</style>

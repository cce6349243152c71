<script setup lang="ts">
/** A group's tournaments or, with no group, all that the user can see. What is due soonest comes first. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import GameLabel from "@/games/GameLabel.vue";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { useRole } from "@/shared/role";
import { userId } from "@/shared/session";
import AppIcon from "@/shared/ui/AppIcon.vue";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import { useGroup } from "./group";
import { msg } from "./messages";
import StatusBadge from "./StatusBadge.vue";
import { zonedTime } from "./time";
import { listQuery } from "./tournament";

type Summary = Schemas["TournamentSummary"];

const { groupId } = defineProps<{ groupId?: number }>();
const { state: list } = useQuery(() => ({ ...listQuery(groupId), refetchOnWindowFocus: true }));
const group = useGroup(() => groupId);
const role = useRole();
const mayCreate = computed(() => (groupId ? group.data?.role === "staff" : !!role.value && role.value !== "user"));

function inOrder(all: Summary[]) {
  const unfinished = all.filter(({ status }) => status !== "finished");
  unfinished.sort((one, other) => Date.parse(one.deadline) - Date.parse(other.deadline));
  return [...unfinished, ...all.filter(({ status }) => status === "finished")];
}
</script>

<template>
  <section class="stack">
    <div class="row spread">
      <component :is="groupId ? 'h2' : 'h1'">{{ t("nav.tournaments") }}</component>
      <RouterLink v-if="mayCreate" class="button primary" :to="{ path: '/tournaments/new', query: { group: groupId } }">
        <AppIcon name="plus" />
        {{ msg("new") }}
      </RouterLink>
    </div>
    <LoadState v-slot="{ data }" :query="list">
      <ul v-if="data.length" class="card flush divided">
        <li v-for="each in inOrder(data)" :key="each.id" class="tournament field has-stretched-link">
          <p class="row">
            <RouterLink class="stretched-link" :to="`/tournaments/${each.id}`">{{ each.title }}</RouterLink>
            <StatusBadge :tournament="each" />
            <span v-if="each.entered" class="badge">{{ msg("entered") }}</span>
          </p>
          <p class="facts row muted small">
            <GameLabel :game="each.game" />
            <span>{{ msg(`format.${each.format}`) }}</span>
            <span>{{ msg("entrants", { count: each.entrants }) }}</span>
            <span v-if="!groupId" class="truncate">{{ each.group_name ?? msg("wholeSite") }}</span>
          </p>
          <p v-if="each.status === 'open'" class="small">{{ msg("due", { time: zonedTime(each.deadline) }) }}</p>
        </li>
      </ul>
      <EmptyState v-else icon="bracket" :title="msg('empty')" :text="msg(mayCreate ? 'emptyForStaff' : 'emptyText')" />
    </LoadState>
    <p v-if="!groupId && userId" class="muted small">
      {{ msg("forClass") }}
      <RouterLink to="/groups">{{ msg("toGroups") }}</RouterLink>
    </p>
  </section>
</template>

<style scoped>
.tournament {
  padding: 12px 16px;
}
.stretched-link {
  font-weight: 700;
  overflow-wrap: anywhere;
}
.facts {
  gap: 0 14px;
}
</style>

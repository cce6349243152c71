<script setup lang="ts">
/** One page of a league table, with its paging buttons. */
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import PaginationNav from "@/shared/ui/PaginationNav.vue";
import RankMark from "@/shared/ui/RankMark.vue";
import UserAvatar from "@/shared/ui/UserAvatar.vue";
import { nameOf } from "./entries";
import EntryOwner from "./EntryOwner.vue";
import { msg } from "./messages";

defineProps<{ page: Schemas["LeaguePage"] }>();
</script>

<template>
  <div class="card flush">
    <table class="table">
      <thead>
        <tr>
          <th class="rank">{{ t("ladder.rank") }}</th>
          <th>{{ msg("bot") }}</th>
          <th class="number wide-only">{{ msg("games") }}</th>
          <th class="number">{{ msg("rating") }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="entry in page.items" :key="entry.id" :aria-current="!!userId && entry.user?.id === userId">
          <td class="rank"><RankMark :rank="entry.rank" :unplayed="!entry.games" /></td>
          <td>
            <div class="who">
              <UserAvatar class="portrait" :src="entry.user?.avatar" bot />
              <div>
                <RouterLink class="title" :to="`/league/${entry.id}`">{{ nameOf(entry) }}</RouterLink>
                <EntryOwner :entry />
              </div>
            </div>
          </td>
          <td class="number muted wide-only">{{ entry.games }}</td>
          <td class="number">
            <strong>{{ entry.rating }}</strong>
            <p class="muted small">{{ msg("uncertainty", entry) }}</p>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
  <PaginationNav :next="page.next" />
</template>

<style scoped>
.title {
  font-weight: 700;
  overflow-wrap: anywhere;
}
td.number {
  line-height: 1.3;
}
@media (width < 640px) {
  .who .portrait {
    display: none;
  }
}
</style>

<script setup lang="ts">
/** The table of the best scores. */
import type { Loadable } from "@/shared/api/query";
import type { GameInfo } from "@/shared/api/types";
import { userId } from "@/shared/session";
import LoadState from "@/shared/ui/LoadState.vue";
import PlayerName from "@/shared/ui/PlayerName.vue";
import RankMark from "@/shared/ui/RankMark.vue";
import BestRunLinks from "../BestRunLinks.vue";
import { msg } from "./messages";
import type { Standings } from "./standings";

defineProps<{ standings: Loadable<Standings>; info: GameInfo }>();
</script>

<template>
  <section class="top card flush">
    <header class="row spread">
      <h2>{{ msg("top.title") }}</h2>
      <RouterLink class="small" :to="`/ladder?game=${info.name}`">{{ msg("top.all") }}</RouterLink>
    </header>
    <LoadState v-slot="{ data: { rows } }" :query="standings">
      <table v-if="rows.length" class="table">
        <tbody>
          <tr v-for="row in rows" :key="row.user.id" :aria-current="row.user.id === userId">
            <td class="rank"><RankMark :rank="row.rank" /></td>
            <td class="player truncate"><PlayerName :name="row.user.username" :user-id="row.user.id" /></td>
            <td class="number">
              <strong>{{ row.points }}</strong>
            </td>
            <td class="number"><BestRunLinks :standing="row" :info /></td>
          </tr>
        </tbody>
      </table>
      <p v-else class="muted small">{{ msg("top.none") }}</p>
    </LoadState>
  </section>
</template>

<style scoped>
header,
p {
  padding: 12px 16px;
}
p {
  padding-top: 0;
}
.table td {
  padding-block: 4px;
}
.player {
  max-width: 0;
}
.table .number {
  padding-right: 10px;
}
.table :deep(.wide-only) {
  display: none;
}
</style>

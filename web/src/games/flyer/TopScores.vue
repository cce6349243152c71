<script setup lang="ts">
import { userId } from "@/accounts/session";
import type { Load } from "@/api/requests";
import BestRunLinks from "@/ladder/BestRunLinks.vue";
import RankMark from "@/ladder/RankMark.vue";
import PlayerName from "@/profiles/PlayerName.vue";
import LoadState from "@/ui/LoadState.vue";
import type { GameInfo } from "../catalog";
import type { Standings } from "./standings";
import { say } from "./words";

defineProps<{ standings: Load<Standings>; info: GameInfo }>();
</script>

<template>
  <section class="top card flush">
    <header class="row spread">
      <h2>{{ say("top.title") }}</h2>
      <RouterLink class="small" :to="`/ladder?game=${info.name}`">{{ say("top.all") }}</RouterLink>
    </header>
    <LoadState v-slot="{ data: { rows } }" :load="standings">
      <table v-if="rows.length" class="table">
        <tbody>
          <tr v-for="row in rows" :key="row.user.id" :aria-current="row.user.id === userId">
            <td class="rank"><RankMark :rank="row.rank" /></td>
            <td class="player clipped"><PlayerName :name="row.user.username" :user-id="row.user.id" /></td>
            <td class="number">
              <strong>{{ row.points }}</strong>
            </td>
            <td class="number"><BestRunLinks :standing="row" :info /></td>
          </tr>
        </tbody>
      </table>
      <p v-else class="muted small">{{ say("top.none") }}</p>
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

<script setup lang="ts">
/** The standings, with each score's interval and the tie-breaks, and what those mean. */
import { computed } from "vue";
import { t } from "@/shared/i18n";
import RankMark from "@/shared/ui/RankMark.vue";
import { msg as entryMsg } from "../entry/messages";
import SearchedList from "../SearchedList.vue";
import type { Tournament } from "../tournament";
import { msg } from "./messages";
import { botTitle, isOwn, nameOf, score, searchText } from "./pairings";

const { tournament } = defineProps<{ tournament: Tournament }>();
defineEmits<{ choose: [entryId: number] }>();

/** The wins have a column already. */
const columns = computed(() =>
  tournament.tie_breaks.flatMap((name, index) => (name === "wins" ? [] : { name, index })),
);
const percent = (share: number) => Math.round(100 * share);
const rounded = (value = 0) => Number(value.toFixed(2));
</script>

<template>
  <SearchedList v-slot="{ shown }" :rows="tournament.standings" :text-of="searchText" :always="isOwn">
    <div class="scroller card flush" tabindex="0" role="region" :aria-label="msg('standings')">
      <table class="standings table">
        <thead>
          <tr>
            <th class="rank">{{ t("ladder.rank") }}</th>
            <th>{{ msg("entrant") }}</th>
            <th class="number">{{ msg("points") }}</th>
            <th class="number">{{ msg("record") }}</th>
            <th>{{ msg("share") }}</th>
            <th v-for="{ name } in columns" :key="name" class="number">{{ msg(`tieBreak.${name}`) }}</th>
            <th class="number">{{ msg("faults") }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in shown" :key="row.entry_id" :aria-current="isOwn(row)">
            <td class="rank">
              <RankMark v-if="row.rank" :rank="row.rank" :unplayed="tournament.status !== 'finished'" />
            </td>
            <td class="name">
              <button class="link truncate" :title="nameOf(row)" @click="$emit('choose', row.entry_id)">
                {{ nameOf(row) }}
              </button>
              <p v-if="row.disqualified">
                <span class="badge bad">{{ entryMsg("disqualified") }}</span>
              </p>
              <p v-else class="muted small truncate">{{ botTitle(row) }}</p>
            </td>
            <td class="number">
              <strong>{{ score(row.points) }}</strong>
            </td>
            <td class="number">{{ [row.wins, row.draws, row.losses].join(" / ") }}</td>
            <td>
              <div v-if="row.share !== null" class="share small">
                <svg viewBox="-3 0 106 8" aria-hidden="true">
                  <path class="track" d="M0 4H100" />
                  <path class="interval" :d="`M${percent(row.low)} 4H${percent(row.high)}`" />
                  <circle :cx="percent(row.share)" cy="4" r="3" />
                </svg>
                {{ msg("interval", { share: percent(row.share), low: percent(row.low), high: percent(row.high) }) }}
              </div>
            </td>
            <td v-for="{ name, index } in columns" :key="name" class="number">{{ rounded(row.tie_breaks[index]) }}</td>
            <td class="number">{{ row.faults }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </SearchedList>
  <section class="card field small">
    <h2>{{ msg("howRanked") }}</h2>
    <p v-if="tournament.format === 'knockout'">{{ msg("byRound") }}</p>
    <template v-else>
      <p>{{ msg("byPoints") }}</p>
      <ol>
        <li v-for="name in tournament.tie_breaks" :key="name">
          <strong>{{ msg(`tieBreak.${name}`) }}</strong>
          {{ msg(`tieBreakText.${name}`) }}
        </li>
      </ol>
      <p v-if="tournament.format === 'swiss'">{{ msg("byes") }}</p>
    </template>
    <p class="muted">{{ msg("aboutIntervals") }}</p>
    <p class="muted">{{ msg("aboutFaults") }}</p>
  </section>
</template>

<style scoped>
.scroller.card {
  overflow-x: auto;
}
.name {
  width: 30%;
  min-width: clamp(120px, 18vw, 180px);
  max-width: 0;
  line-height: 1.3;
}
.link {
  display: block;
  max-width: 100%;
  min-height: 24px;
}
.share {
  display: flex;
  align-items: center;
  gap: 8px;
  white-space: nowrap;
}
svg {
  flex: none;
  width: 80px;
  fill: var(--ink);
  stroke-linecap: round;
}
.track {
  stroke: var(--line-strong);
}
.interval {
  stroke: var(--accent);
  stroke-width: 4;
}
ol {
  padding-left: 1.6em;
  list-style: decimal;
}
.table .number:not(:last-child) {
  padding-right: 8px;
}
@media (width < 640px) {
  .table .rank {
    padding-inline: 6px;
  }
}
</style>

<script setup lang="ts">
/** How a tournament is played. */
import { computed } from "vue";
import { t } from "@/shared/i18n";
import { msg } from "./messages";
import { zonedTime } from "./time";
import { baselineName, useLanguages, type Tournament } from "./tournament";

const { tournament } = defineProps<{ tournament: Tournament }>();
const { labelOf } = useLanguages();

const facts = computed(() => {
  const { games, rounds, move_ms, languages, baselines, started_at, finished_at, organiser } = tournament;
  const comma = msg("comma");
  return [
    [msg("rules.games"), String(games)],
    [msg("rules.rounds"), tournament.format === "swiss" && (tournament.progress?.rounds ?? rounds)],
    [msg("rules.moveTime"), msg("rules.milliseconds", { count: move_ms })],
    [msg("rules.languages"), languages?.map(labelOf).join(comma) ?? msg("rules.any")],
    [msg("rules.baselines"), baselines.map(baselineName).join(comma)],
    [msg("rules.started"), started_at && zonedTime(started_at)],
    [msg("rules.finished"), finished_at && zonedTime(finished_at)],
    [msg("rules.organiser"), organiser?.username],
  ].filter(([, value]) => value);
});
</script>

<template>
  <section class="card stack small">
    <h2>{{ msg("rules.title") }}</h2>
    <p>{{ msg(`explained.${tournament.format}`) }} {{ msg("rules.maps") }}</p>
    <dl class="divided">
      <div v-for="([name, value], index) in facts" :key="index" class="row spread">
        <dt class="muted">{{ name }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <p v-if="tournament.baselines.length" class="muted">{{ msg("rules.aboutBaselines") }}</p>
    <RouterLink :to="`/games/${tournament.game}`">{{ t("lobby.howTo") }}</RouterLink>
  </section>
</template>

<style scoped>
dl,
dd {
  margin: 0;
  overflow-wrap: anywhere;
}
dl > div {
  gap: 0 12px;
  padding-block: 6px;
}
</style>

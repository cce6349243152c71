<script setup lang="ts">
import { computed } from "vue";
import type { Schemas } from "@/api/types";
import type { GameInfo } from "@/games/catalog";
import { t } from "@/i18n";
import BestRunLinks from "@/ladder/BestRunLinks.vue";
import SkillRating from "@/ladder/SkillRating.vue";
import { playedBy } from "@/ladder/standing";
import { say as sayOfRanking } from "@/ladder/words";
import { say } from "./words";

const { standing, info } = defineProps<{ standing: Schemas["Standing"]; info: GameInfo }>();

const tallies = computed(() => {
  const ranking = info.ranking ?? "points";
  const outcomes = { points: ["wins", "draws", "losses"], trophies: ["wins"], best_score: [] } as const;
  return [
    [t("ladder.rank"), standing.rank],
    ...outcomes[ranking].map((name) => [say(name), standing[name]]),
    ...(ranking === "points" ? [] : [[sayOfRanking("played"), playedBy(standing)]]),
  ];
});
</script>

<template>
  <dl class="tallies" :class="{ rated: standing.rating !== null }">
    <div>
      <dt>{{ sayOfRanking(info.ranking ?? "points") }}</dt>
      <dd>{{ standing.points }}</dd>
    </div>
    <div v-if="standing.rating !== null">
      <dt>{{ sayOfRanking("rating") }}</dt>
      <dd><SkillRating :standing /></dd>
    </div>
    <div v-for="[label, value] in tallies" :key="label">
      <dt>{{ label }}</dt>
      <dd>{{ value }}</dd>
    </div>
    <div v-if="standing.match">
      <dt>{{ sayOfRanking("run") }}</dt>
      <dd><BestRunLinks :standing :info /></dd>
    </div>
  </dl>
</template>

<style scoped>
.tallies {
  padding: 14px 4px 0;
  border-top: 1px solid var(--line);
}
@media (width < 640px) {
  .rated {
    display: grid;
    grid-template-columns: repeat(3, auto);
  }
}
</style>

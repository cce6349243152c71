<script setup lang="ts">
/** A player's points, rank and record in one game. */
import { computed } from "vue";
import { msg as ladderMsg } from "@/features/ladder/messages";
import SkillRating from "@/features/ladder/SkillRating.vue";
import { playedBy } from "@/features/ladder/standing";
import BestRunLinks from "@/games/BestRunLinks.vue";
import type { GameInfo, Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { msg } from "./messages";

const { standing, info } = defineProps<{ standing: Schemas["Standing"]; info: GameInfo }>();

const stats = computed(() => {
  const ranking = info.ranking ?? "points";
  const outcomes = { points: ["wins", "draws", "losses"], trophies: ["wins"], best_score: [] } as const;
  return [
    [t("ladder.rank"), standing.rank],
    ...outcomes[ranking].map((name) => [msg(name), standing[name]]),
    ...(ranking === "points" ? [] : [[ladderMsg("played"), playedBy(standing)]]),
  ];
});
</script>

<template>
  <dl class="stats" :class="{ rated: standing.rating !== null }">
    <div>
      <dt>{{ ladderMsg(info.ranking ?? "points") }}</dt>
      <dd>{{ standing.points }}</dd>
    </div>
    <div v-if="standing.rating !== null">
      <dt>{{ ladderMsg("rating") }}</dt>
      <dd><SkillRating :standing /></dd>
    </div>
    <div v-for="[label, value] in stats" :key="label">
      <dt>{{ label }}</dt>
      <dd>{{ value }}</dd>
    </div>
    <div v-if="standing.match">
      <dt>{{ ladderMsg("run") }}</dt>
      <dd><BestRunLinks :standing :info /></dd>
    </div>
  </dl>
</template>

<style scoped>
.stats {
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

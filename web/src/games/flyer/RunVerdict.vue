<script setup lang="ts">
/** The server's result for a run, with links to replay it and to race it. */
import { computed } from "vue";
import type { MatchSummary, Schemas } from "@/shared/api/types";
import { playState } from "@/shared/live/play";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { racePath, raceStanding } from "./ghost";
import { msg } from "./messages";

const props = defineProps<{
  /** Undefined until the server has judged the run, and null if it never will. */
  verdict?: MatchSummary | null;
  ghostScore?: number;
  mine?: Schemas["Standing"];
}>();
const score = computed(() => props.verdict?.result?.scores[0]);
const isBest = computed(() => !!props.verdict?.players[0]?.points_change);
</script>

<template>
  <section class="verdict card stack">
    <div class="row" role="status">
      <p v-if="verdict === undefined" class="muted">
        {{ msg(playState.connection === "open" ? "verdict.checking" : "verdict.offline") }}
      </p>
      <p v-else-if="score === undefined" class="muted">{{ msg("verdict.lost") }}</p>
      <template v-else>
        <h2>{{ msg("verdict.confirmed", { score }) }}</h2>
        <span v-if="isBest" class="badge good">{{ msg("verdict.best") }}</span>
        <span v-if="mine && mine.match === verdict?.id" class="badge warn">
          {{ msg("verdict.rank", { rank: mine.rank }) }}
        </span>
        <p v-if="ghostScore !== undefined" class="muted small">
          {{ msg(`verdict.${raceStanding(score, ghostScore)}`) }}
        </p>
        <p v-else-if="!score && !mine" class="muted small">{{ msg("verdict.empty") }}</p>
      </template>
    </div>
    <div v-if="verdict?.result" class="row even">
      <RouterLink class="button" :to="`/replay/${verdict.id}`">
        <AppIcon name="film" />
        {{ msg("verdict.replay") }}
      </RouterLink>
      <RouterLink class="button" :to="racePath(verdict.id)">
        <AppIcon name="ghost" />
        {{ msg("verdict.race") }}
      </RouterLink>
    </div>
  </section>
</template>

<style scoped>
h2 {
  width: 100%;
}
.verdict {
  gap: 10px;
  padding: 14px 16px;
}
</style>

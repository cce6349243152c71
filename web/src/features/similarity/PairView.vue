<script setup lang="ts">
/** Two sources side by side, with buttons that step through the passages that they share. */
import { useQuery } from "@tanstack/vue-query";
import { computed, ref } from "vue";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import AppIcon from "@/shared/ui/AppIcon.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import { percent } from "./labels";
import { msg } from "./messages";
import SourcePane from "./SourcePane.vue";

const { tournamentId, report, a, b } = defineProps<{
  tournamentId: number;
  report: Schemas["SimilarityReport"];
  a: string;
  b: string;
}>();

const { state: pair } = useQuery(() => ({
  queryKey: ["similarity", tournamentId, a, b],
  queryFn: ({ signal }) =>
    unwrap(
      api.GET("/api/v1/tournaments/{tournament_id}/similarity/pair", {
        params: { path: { tournament_id: tournamentId }, query: { a, b } },
        signal,
      }),
    ),
}));
const score = computed(() => report.pairs.find((each) => each.a === a && each.b === b)?.score);
const botOf = (key: string) => report.bots.find((bot) => bot.key === key);

// An object, so that choosing the same passage again still scrolls to it.
const chosen = ref({ passage: 0 });
const count = computed(() => pair.data?.passages.length ?? 0);
const step = (by: number) => (chosen.value = { passage: (chosen.value.passage + by + count.value) % count.value });
</script>

<template>
  <div class="stack">
    <div class="row spread">
      <RouterLink class="button" :to="{ query: {} }">
        <AppIcon name="left" />
        {{ msg("back") }}
      </RouterLink>
      <strong v-if="score !== undefined">{{ msg("score") }} {{ percent(score) }}</strong>
    </div>
    <LoadState v-slot="{ data }" :query="pair">
      <p class="muted small">{{ msg(count ? "hint" : "noPassages") }}</p>
      <div v-if="count" class="row">
        <button class="button square" :aria-label="msg('previous')" @click="step(-1)"><AppIcon name="up" /></button>
        <button class="button square" :aria-label="msg('next')" @click="step(1)"><AppIcon name="down" /></button>
        <span class="tabular-nums" role="status">{{ msg("passage", { number: chosen.passage + 1, count }) }}</span>
      </div>
      <div class="sides">
        <SourcePane v-model="chosen" :bot="botOf(a)" :files="data.a" />
        <SourcePane v-model="chosen" :bot="botOf(b)" :files="data.b" />
      </div>
    </LoadState>
  </div>
</template>

<style scoped>
.sides {
  --code-height: 70vh;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 12px;
}
@media (max-width: 760px) {
  .sides {
    --code-height: 32vh;
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>

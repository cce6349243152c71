<script setup lang="ts">
/** A submission's results against each baseline, in practice or in the tournament. Each leads to its games. */
import { computed } from "vue";
import AppIcon from "@/shared/ui/AppIcon.vue";
import BusyDots from "@/shared/ui/BusyDots.vue";
import { useOpenPairing } from "../results/pairings";
import { baselineName, type Tournament } from "../tournament";
import { msg } from "./messages";
import type { Submission } from "./submission";

const { tournament, submission, kind } = defineProps<{
  tournament: Tournament;
  submission: Submission;
  kind: "practice" | "against_baselines";
}>();
const opened = useOpenPairing();

const rows = computed(() =>
  tournament.baselines.flatMap((baseline) => {
    const result = submission[kind].find(({ baseline_id }) => baseline_id === baseline.id);
    return result ? { ...result, name: baselineName(baseline) } : [];
  }),
);
</script>

<template>
  <div v-if="rows.length" :class="kind">
    <h3 class="label">{{ msg(kind) }}</h3>
    <p v-if="kind === 'practice'" class="muted small">{{ msg("practiceText") }}</p>
    <ul class="divided">
      <li v-for="row in rows" :key="row.pairing_id" class="row has-stretched-link small">
        <button
          class="link stretched-link"
          @click="opened = { id: row.pairing_id, names: [submission.title, row.name], counts: kind !== 'practice' }"
        >
          {{ row.name }}
        </button>
        <BusyDots v-if="!row.finished" />
        <span v-if="row.faults" class="badge bad">{{ msg("faults", { count: row.faults }) }}</span>
        <span class="tabular-nums">{{ msg("tally", row) }}</span>
        <AppIcon name="right" />
      </li>
    </ul>
  </div>
</template>

<style scoped>
li {
  min-height: 42px;
  padding-block: 4px;
}
button {
  margin-right: auto;
  text-align: left;
}
</style>

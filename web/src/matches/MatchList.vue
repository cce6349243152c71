<script setup lang="ts">
import type { MatchSummary, Schemas } from "@/api/types";
import MatchRow from "./MatchRow.vue";

defineProps<{
  matches: (MatchSummary | Schemas["MatchInPlay"])[];
  /** The page has said which game, so the rows need not. */
  ofOneGame?: boolean;
}>();
</script>

<template>
  <ul class="card flush divided">
    <li v-for="match in matches" :key="match.id"><MatchRow :match :names-game="!ofOneGame" /></li>
  </ul>
</template>

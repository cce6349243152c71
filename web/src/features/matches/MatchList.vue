<script setup lang="ts">
import type { MatchSummary, Schemas } from "@/shared/api/types";
import { userId } from "@/shared/session";
import MatchRow from "./MatchRow.vue";

defineProps<{
  matches: (MatchSummary | Schemas["MatchInPlay"])[];
  /** The page has said which game, so the rows need not. */
  ofOneGame?: boolean;
  /** Whose matches these are, if not the viewer's. */
  about?: number;
}>();
</script>

<template>
  <ul class="card flush divided">
    <li v-for="match in matches" :key="match.id">
      <MatchRow :match :about="about ?? userId" :names-game="!ofOneGame" />
    </li>
  </ul>
</template>

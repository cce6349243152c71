<script setup lang="ts">
/** A list of live or finished matches. */
import type { MatchSummary, Schemas } from "@/shared/api/types";
import { userId } from "@/shared/session";
import MatchRow from "./MatchRow.vue";

defineProps<{
  matches: (MatchSummary | Schemas["MatchInPlay"])[];
  /** Leave the game's name out of the rows, because the page shows it. */
  ofOneGame?: boolean;
  /** The id of the user whose matches these are, if not the viewer. */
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

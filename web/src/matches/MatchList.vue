<script setup lang="ts">
import type { MatchSummary, Schemas } from "@/api/types";
import MatchRow from "./MatchRow.vue";

defineProps<{ matches: (MatchSummary | Schemas["MatchInPlay"])[] }>();
</script>

<template>
  <ul class="card flush divided">
    <li v-for="match in matches" :key="match.id"><MatchRow :match /></li>
  </ul>
</template>

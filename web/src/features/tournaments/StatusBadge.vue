<script setup lang="ts">
/** Whether a tournament takes entries, is about to start, is playing or has finished. */
import { computed } from "vue";
import type { Schemas } from "@/shared/api/types";
import { msg } from "./messages";

const TONES = { open: "good", waiting: "warn", running: "warn", finished: "" };

const { tournament } = defineProps<{ tournament: Schemas["TournamentSummary"] & { server_time?: string } }>();
const status = computed(() => {
  const now = tournament.server_time ? Date.parse(tournament.server_time) : Date.now();
  return tournament.status === "open" && Date.parse(tournament.deadline) < now ? "waiting" : tournament.status;
});
</script>

<template>
  <span class="badge" :class="TONES[status]">{{ msg(`status.${status}`) }}</span>
</template>

<script setup lang="ts">
/** Names the tournament that a match belongs to, and links to it. */
import { useQuery } from "@tanstack/vue-query";
import { msg } from "@/features/matches/messages";
import { api, unwrap } from "@/shared/api/client";

const { match } = defineProps<{ match: number }>();
const { state: tournament } = useQuery({
  queryKey: ["match-tournament", match],
  queryFn: () => unwrap(api.GET("/api/v1/matches/{match_id}/tournament", { params: { path: { match_id: match } } })),
});
</script>

<template>
  <p v-if="tournament.data" class="card">
    <span class="muted">{{ msg("partOf") }}</span>
    <RouterLink :to="`/tournaments/${tournament.data.id}`">{{ tournament.data.title }}</RouterLink>
  </p>
</template>

<style scoped>
p {
  display: grid;
  overflow-wrap: anywhere;
}
</style>

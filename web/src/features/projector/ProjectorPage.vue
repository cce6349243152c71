<script setup lang="ts">
/** The projector view of a tournament. It loads the results, and takes the place of the whole site. */
import { useQuery } from "@tanstack/vue-query";
import { loadGame } from "@/games/catalog";
import { api, unwrap } from "@/shared/api/client";
import LoadState from "@/shared/ui/LoadState.vue";
import ProjectorShow from "./ProjectorShow.vue";

const props = defineProps<{ id: string }>();
const RUNNING_POLL_MS = 3000;
/** Staff may still disqualify an entrant or reveal the results. */
const FINISHED_POLL_MS = 10_000;

async function load() {
  const params = { path: { tournament_id: Number(props.id) } };
  const tournament = await unwrap(api.GET("/api/v1/tournaments/{tournament_id}", { params }));
  const bracket =
    tournament.format === "knockout" && tournament.status !== "open"
      ? await unwrap(api.GET("/api/v1/tournaments/{tournament_id}/pairings", { params }))
      : { entrants: [], pairings: [] };
  return { tournament, bracket, game: await loadGame(tournament.game) };
}

const { state: loaded } = useQuery({
  queryKey: ["projector", () => props.id],
  queryFn: load,
  refetchInterval: ({ state }) => (state.data?.tournament.status === "finished" ? FINISHED_POLL_MS : RUNNING_POLL_MS),
});
</script>

<template>
  <LoadState v-slot="{ data }" :query="loaded">
    <Teleport to="body"><ProjectorShow :key="id" v-bind="data" /></Teleport>
  </LoadState>
</template>

<style>
body:has(> .projector) > #app {
  display: none;
}
</style>

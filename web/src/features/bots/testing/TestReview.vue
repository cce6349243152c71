<script setup lang="ts">
/** Loads the replay and logs of a finished test run, showing its last board meanwhile. */
import { useQuery } from "@tanstack/vue-query";
import type { GameClient } from "@/games/interface";
import { api, unwrap } from "@/shared/api/client";
import type { LiveMatch } from "@/shared/live/match";
import LoadState from "@/shared/ui/LoadState.vue";
import { cancelQuery } from "@/shared/waiting/cancel";
import WaitingNote from "@/shared/waiting/WaitingNote.vue";
import TestBoard from "./TestBoard.vue";
import TestSteps from "./TestSteps.vue";

const props = defineProps<{ match: LiveMatch; game: GameClient }>();
const params = { path: { match_id: props.match.id } };
const { state: ended } = useQuery({
  queryKey: ["test-review", props.match.id],
  queryFn: ({ signal }) =>
    Promise.all([
      unwrap(api.GET("/api/v1/matches/{match_id}/replay", { params, signal })),
      unwrap(api.GET("/api/v1/matches/{match_id}/bot-logs", { params })),
    ]),
});
</script>

<template>
  <WaitingNote v-if="ended.isLoading" kind="replay" @cancel="cancelQuery(['test-review'])" />
  <LoadState v-if="ended.data ?? ended.error" v-slot="{ data: [replay, logs] }" :query="ended">
    <TestSteps :match :game :replay :logs />
  </LoadState>
  <TestBoard v-else :match :game />
</template>

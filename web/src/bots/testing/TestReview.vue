<script setup lang="ts">
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import type { GameClient } from "@/games/interface";
import type { Sitting } from "@/play/sitting";
import LoadState from "@/ui/LoadState.vue";
import TestBoard from "./TestBoard.vue";
import TestSteps from "./TestSteps.vue";

const props = defineProps<{ sitting: Sitting; game: GameClient }>();
const params = { path: { match_id: props.sitting.id } };
const ended = useLoad(() =>
  Promise.all([
    reply(api.GET("/api/v1/matches/{match_id}/replay", { params })),
    reply(api.GET("/api/v1/matches/{match_id}/bot-logs", { params })),
  ]),
);
</script>

<template>
  <LoadState v-if="ended.data ?? ended.problem" v-slot="{ data: [replay, logs] }" :load="ended">
    <TestSteps :sitting :game :replay :logs />
  </LoadState>
  <TestBoard v-else :sitting :game />
</template>

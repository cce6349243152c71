<script setup lang="ts">
/** The editor's Duels tab. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import PageWorkNote from "@/shared/waiting/PageWorkNote.vue";
import DuelCard from "./DuelCard.vue";
import DuelForm from "./DuelForm.vue";

const POLL_MS = 1000;

const props = defineProps<{ bot: Schemas["Bot"]; challenged?: number; prepare: () => Promise<unknown> }>();
const params = { path: { bot_id: props.bot.id } };
const anyRunning = (duels: Schemas["Duel"][] = []) => duels.some((duel) => duel.status === "running");
const { state: duels } = useQuery({
  queryKey: ["duels", props.bot.id],
  queryFn: () => unwrap(api.GET("/api/v1/bots/{bot_id}/duels", { params })),
  refetchInterval: ({ state }) => anyRunning(state.data) && POLL_MS,
});
const running = computed(() => anyRunning(duels.data));
const { busy, problem, attempt } = useAttempt();

async function start(body: Schemas["NewDuel"]) {
  await props.prepare();
  await unwrap(api.POST("/api/v1/bots/{bot_id}/duels", { params, body }));
  await invalidate(["duels"]);
}

async function stop(duel_id: number) {
  await unwrap(api.POST("/api/v1/duels/{duel_id}/stop", { params: { path: { duel_id } } }));
  await invalidate(["duels"]);
}
</script>

<template>
  <LoadState v-slot="{ data }" :query="duels">
    <!-- Hidden rather than removed, so that the next duel starts from the same choices. -->
    <div v-show="!running">
      <DuelForm :game="bot.game" :challenged :busy @chosen="(settings) => attempt(() => start(settings))" />
    </div>
    <PageWorkNote v-if="busy" />
    <ProblemNote :problem />
    <DuelCard v-for="duel in data" :key="duel.id" :duel @stop="attempt(() => stop(duel.id))" />
  </LoadState>
</template>

<script setup lang="ts">
import { computed } from "vue";
import { api, reply } from "@/api/client";
import { poll, useAttempt, useLoad } from "@/api/requests";
import type { Schemas } from "@/api/types";
import LoadState from "@/ui/LoadState.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import DuelCard from "./DuelCard.vue";
import DuelForm from "./DuelForm.vue";

const POLL_MS = 1000;

const props = defineProps<{ bot: Schemas["Bot"]; challenged?: number; prepare: () => Promise<unknown> }>();
const params = { path: { bot_id: props.bot.id } };
const duels = useLoad(() => reply(api.GET("/api/v1/bots/{bot_id}/duels", { params })));
const running = computed(() => !!duels.data?.some((duel) => duel.status === "running"));
poll(duels, POLL_MS, () => running.value);
const { busy, problem, attempt } = useAttempt();

async function start(body: Schemas["NewDuel"]) {
  await props.prepare();
  await reply(api.POST("/api/v1/bots/{bot_id}/duels", { params, body }));
  await duels.refresh();
}

async function stop(duel_id: number) {
  await reply(api.POST("/api/v1/duels/{duel_id}/stop", { params: { path: { duel_id } } }));
  await duels.refresh();
}
</script>

<template>
  <LoadState v-slot="{ data }" :load="duels">
    <!-- Hidden rather than removed, so that the next duel starts from the same choices. -->
    <div v-show="!running">
      <DuelForm :game="bot.game" :challenged :busy @chosen="(wish) => attempt(() => start(wish))" />
    </div>
    <ProblemNote :problem />
    <DuelCard v-for="duel in data" :key="duel.id" :duel @stop="attempt(() => stop(duel.id))" />
  </LoadState>
</template>

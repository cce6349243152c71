<script setup lang="ts">
import { shallowRef } from "vue";
import { api, reply } from "@/api/client";
import { useAttempt } from "@/api/requests";
import type { Schemas } from "@/api/types";
import ProblemNote from "@/ui/ProblemNote.vue";
import MoveReport from "./MoveReport.vue";
import { say } from "./words";

const props = defineProps<{ botId: number; position: Schemas["Position"]; prepare?: () => Promise<unknown> }>();
const emit = defineEmits<{ started: [] }>();
const trial = shallowRef<Schemas["Trial"]>();
const { busy, problem, attempt } = useAttempt();

async function run() {
  emit("started");
  trial.value = undefined;
  await props.prepare?.();
  const params = { path: { bot_id: props.botId } };
  trial.value = await reply(api.POST("/api/v1/bots/{bot_id}/try", { params, body: props.position }));
}
</script>

<template>
  <div class="trial field" aria-live="polite">
    <button class="button" :disabled="busy" @click="attempt(run)">{{ say("try") }}</button>
    <ProblemNote :problem />
    <template v-if="trial">
      <h3 class="label">{{ say("tried", { version: trial.version }) }}</h3>
      <MoveReport :move="trial.move" />
      <p class="muted small">{{ say("triedNote") }}</p>
    </template>
  </div>
</template>

<style scoped>
.trial {
  gap: 6px;
}
</style>

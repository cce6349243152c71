<script setup lang="ts">
/** Runs a bot's current code on a position. The slot may comment on the result. */
import { ref, shallowRef } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { useCanceller } from "@/shared/waiting/cancel";
import PageWorkNote from "@/shared/waiting/PageWorkNote.vue";
import WaitingNote from "@/shared/waiting/WaitingNote.vue";
import { msg } from "./messages";
import MoveReport from "./MoveReport.vue";

const props = defineProps<{
  botId: number;
  position: Schemas["Position"] | Schemas["GamePosition"];
  prepare?: () => Promise<unknown>;
}>();
const emit = defineEmits<{ started: [] }>();
defineSlots<{ default?(props: { trial: Schemas["Trial"] }): unknown }>();
const trial = shallowRef<Schemas["Trial"]>();
const { busy, problem, attempt } = useAttempt();
const canceller = useCanceller();
const prepared = ref(false);

async function run() {
  emit("started");
  trial.value = undefined;
  prepared.value = false;
  // Taken first, so that no trial follows a save that the user has left.
  const signal = canceller.signal();
  await props.prepare?.();
  prepared.value = true;
  const params = { path: { bot_id: props.botId } };
  trial.value = await unwrap(api.POST("/api/v1/bots/{bot_id}/try", { params, body: props.position, signal }));
}
</script>

<template>
  <div class="trial field" aria-live="polite">
    <button class="button" :disabled="busy" @click="attempt(run)">{{ msg("try") }}</button>
    <WaitingNote v-if="busy && prepared" kind="trial" @cancel="canceller.cancel" />
    <PageWorkNote v-else-if="busy" />
    <ProblemNote :problem />
    <template v-if="trial">
      <h3 class="label">{{ msg("tried", { version: trial.version }) }}</h3>
      <slot :trial />
      <MoveReport :move="trial.move" />
      <p class="muted small">{{ msg("triedNote") }}</p>
    </template>
  </div>
</template>

<style scoped>
.trial {
  gap: 6px;
}
</style>

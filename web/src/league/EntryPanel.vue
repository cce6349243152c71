<script setup lang="ts">
import { useTemplateRef } from "vue";
import { api, reply } from "@/api/client";
import { useAttempt } from "@/api/requests";
import ConfirmDialog from "@/ui/ConfirmDialog.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import type { Entry } from "./entries";
import EntryBadge from "./EntryBadge.vue";
import EntryTallies from "./EntryTallies.vue";
import { say } from "./words";

const props = defineProps<{
  botId: number;
  entry?: Entry;
  prepare: () => Promise<unknown>;
  refresh: () => Promise<void>;
}>();
const { busy, problem, attempt } = useAttempt();
const confirmation = useTemplateRef("confirmation");
const params = { path: { bot_id: props.botId } };

async function enter() {
  await props.prepare();
  await reply(api.PUT("/api/v1/bots/{bot_id}/league", { params }));
  await props.refresh();
}

async function leave() {
  if (!(await confirmation.value?.ask({ title: say("leaveTitle"), text: say("leaveText"), yes: say("leaveYes") })))
    return;
  await reply(api.DELETE("/api/v1/bots/{bot_id}/league", { params }));
  await props.refresh();
}
</script>

<template>
  <section class="card stack">
    <div class="row spread">
      <h2>{{ say(entry ? "inside" : "outside") }}</h2>
      <EntryBadge v-if="entry" :entry />
    </div>
    <EntryTallies v-if="entry" :entry />
    <p v-else class="muted small">{{ say("outsideText") }}</p>
    <ProblemNote :problem />
    <button v-if="!entry || entry.benched" class="button primary" :disabled="busy" @click="attempt(enter)">
      {{ say(entry ? "again" : "enter") }}
    </button>
    <div v-if="entry" class="row even">
      <RouterLink class="button" :to="`/league/${entry.id}`">{{ say("recent") }}</RouterLink>
      <button class="button danger" @click="attempt(leave)">{{ say("leave") }}</button>
    </div>
    <ConfirmDialog ref="confirmation" />
  </section>
</template>

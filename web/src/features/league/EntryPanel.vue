<script setup lang="ts">
/** The editor's League tab, where a bot enters or leaves the league. */
import { useTemplateRef } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import PageWorkNote from "@/shared/waiting/PageWorkNote.vue";
import type { Entry } from "./entries";
import EntryBadge from "./EntryBadge.vue";
import EntryStats from "./EntryStats.vue";
import { msg } from "./messages";

const props = defineProps<{
  botId: number;
  entry?: Entry;
  prepare: () => Promise<unknown>;
}>();
const { busy, problem, attempt } = useAttempt();
const confirmation = useTemplateRef("confirmation");
const params = { path: { bot_id: props.botId } };

async function enter() {
  await props.prepare();
  await unwrap(api.PUT("/api/v1/bots/{bot_id}/league", { params }));
  await invalidate(["my-entries"]);
}

async function leave() {
  if (!(await confirmation.value?.ask({ title: msg("leaveTitle"), text: msg("leaveText"), yes: msg("leaveYes") })))
    return;
  await unwrap(api.DELETE("/api/v1/bots/{bot_id}/league", { params }));
  await invalidate(["my-entries"]);
}
</script>

<template>
  <section class="card stack">
    <div class="row spread">
      <h2>{{ msg(entry ? "inside" : "outside") }}</h2>
      <EntryBadge v-if="entry" :entry />
    </div>
    <EntryStats v-if="entry" :entry />
    <p v-else class="muted small">{{ msg("outsideText") }}</p>
    <ProblemNote :problem />
    <button v-if="!entry || entry.benched" class="button primary" :disabled="busy" @click="attempt(enter)">
      {{ msg(entry ? "again" : "enter") }}
    </button>
    <PageWorkNote v-if="busy" />
    <div v-if="entry" class="row even">
      <RouterLink class="button" :to="`/league/${entry.id}`">{{ msg("recent") }}</RouterLink>
      <button class="button danger" @click="attempt(leave)">{{ msg("leave") }}</button>
    </div>
    <ConfirmDialog ref="confirmation" />
  </section>
</template>

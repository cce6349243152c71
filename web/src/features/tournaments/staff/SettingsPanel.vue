<script setup lang="ts">
/** For staff: changing a tournament's settings, reopening it and deleting it. */
import { useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { changesOf, settingsOf } from "../form/settings";
import TournamentForm from "../form/TournamentForm.vue";
import ReasonDialog from "../ReasonDialog.vue";
import { endOfDay } from "../time";
import { inTournament, type Tournament } from "../tournament";
import { msg } from "./messages";

const ONE = "/api/v1/tournaments/{tournament_id}";

const { tournament } = defineProps<{ tournament: Tournament }>();
const router = useRouter();
const confirmation = useTemplateRef("confirmation");
const reasons = useTemplateRef("reasons");
const { busy, problem, attempt } = useAttempt();
const start = settingsOf(tournament);
const showOverview = () => router.push(`/tournaments/${tournament.id}/overview`);

async function save(request: Schemas["NewTournament"]) {
  await unwrap(api.PATCH(ONE, { ...inTournament(tournament), body: changesOf(start, request) }));
  await invalidate(["tournaments"]);
  await showOverview();
}

const reopen = () =>
  reasons.value?.ask({
    title: msg("reopen.title"),
    text: msg("reopen.text"),
    yes: msg("reopen.yes"),
    deadline: tournament.top ? undefined : endOfDay(Date.now(), 1),
    send: (reason, deadline) =>
      unwrap(
        api.POST(`${ONE}/reopen`, { ...inTournament(tournament), body: { reason, deadline: deadline || null } }),
      ).then(showOverview),
  });

async function remove() {
  const question = { title: msg("delete.title", tournament), text: msg("delete.text"), yes: msg("delete.yes") };
  if (!(await confirmation.value?.ask(question))) return;
  await unwrap(api.DELETE(ONE, inTournament(tournament)));
  await router.replace(tournament.group_id ? `/groups/${tournament.group_id}` : "/tournaments");
}
</script>

<template>
  <TournamentForm :start :entrants="Math.max(tournament.entrants, 2)" :existing="tournament" :send="save" />
  <section v-if="tournament.status !== 'open'" class="card stack">
    <h2>{{ msg("reopen.yes") }}</h2>
    <p class="muted small">{{ msg("reopen.text") }}</p>
    <div>
      <button class="button danger" @click="reopen">{{ msg("reopen.yes") }}</button>
    </div>
  </section>
  <section class="card stack">
    <h2>{{ msg("delete.yes") }}</h2>
    <p class="muted small">{{ msg("delete.text") }}</p>
    <ProblemNote :problem />
    <div>
      <button class="button danger" :disabled="busy" @click="attempt(remove)">{{ msg("delete.yes") }}</button>
    </div>
  </section>
  <ConfirmDialog ref="confirmation" />
  <ReasonDialog ref="reasons" />
</template>

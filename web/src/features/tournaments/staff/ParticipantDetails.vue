<script setup lang="ts">
/** One participant's submissions, with the buttons for an extension and for disqualifying. */
import { computed, useTemplateRef } from "vue";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { msg as entryMsg } from "../entry/messages";
import type { Submission } from "../entry/submission";
import SubmissionDetails from "../entry/SubmissionDetails.vue";
import ReasonDialog from "../ReasonDialog.vue";
import { endOfDay, zonedTime } from "../time";
import { inTournament, useTournamentChange, type Tournament } from "../tournament";
import { msg } from "./messages";

const EXTENSION = "/api/v1/tournaments/{tournament_id}/extensions/{user_id}";

const { tournament, person } = defineProps<{ tournament: Tournament; person: Schemas["Participant"] }>();
const reasons = useTemplateRef("reasons");
const { busy, problem, change } = useTournamentChange();
const name = computed(() => person.real_name ?? person.user.username);
const ofPerson = inTournament(tournament, { user_id: person.user.id });

function extend() {
  const latest = Math.max(
    Date.now(),
    Date.parse(tournament.deadline),
    Date.parse(person.extension ?? tournament.deadline),
  );
  void reasons.value?.ask({
    title: msg("extend.title", { name: name.value }),
    text: msg(tournament.status === "open" ? "extend.text" : "extend.afterStart"),
    yes: msg("extend.yes"),
    reasonOptional: true,
    deadline: endOfDay(latest, 1),
    send: (reason, deadline) => unwrap(api.PUT(EXTENSION, { ...ofPerson, body: { deadline, reason } })),
  });
}

const endExtension = () => change(() => unwrap(api.DELETE(EXTENSION, ofPerson)));

const rulingOn = (entry: Submission) => (entry.disqualified_for === null ? "disqualify" : "reinstate");

function rule(entry: Submission) {
  const [ruling, ofEntry] = [rulingOn(entry), inTournament(tournament, { entry_id: entry.entry_id })] as const;
  void reasons.value?.ask({
    title: msg(`${ruling}.title`, { name: name.value }),
    text: msg(`${ruling}.text`),
    yes: msg(`${ruling}.yes`),
    send: (reason) =>
      unwrap(
        api.POST(`/api/v1/tournaments/{tournament_id}/entries/{entry_id}/${ruling}`, { ...ofEntry, body: { reason } }),
      ),
  });
}
</script>

<template>
  <div class="stack">
    <SubmissionDetails v-if="person.entry" :tournament :submission="person.entry" counts />
    <template v-if="person.replacement">
      <h3 class="label">{{ entryMsg("replacement") }}</h3>
      <SubmissionDetails :tournament :submission="person.replacement" />
    </template>
    <p v-if="person.extension" class="note">{{ msg("extendedTo", { time: zonedTime(person.extension) }) }}</p>
    <ProblemNote :problem />
    <div class="row">
      <button v-if="!tournament.top && !person.entry?.ranked" class="button" @click="extend">
        {{ msg("extend.yes") }}
      </button>
      <button v-if="person.extension" class="button" :disabled="busy" @click="endExtension">
        {{ msg("endExtension") }}
      </button>
      <button v-if="person.entry" class="button danger" @click="rule(person.entry)">
        {{ msg(`${rulingOn(person.entry)}.yes`) }}
      </button>
    </div>
    <ReasonDialog ref="reasons" />
  </div>
</template>

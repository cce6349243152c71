<script setup lang="ts">
/** The buttons that take a tournament to its next step. */
import { useTemplateRef } from "vue";
import { api, unwrap } from "@/shared/api/client";
import AppIcon from "@/shared/ui/AppIcon.vue";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { inTournament, useTournamentChange, type Tournament } from "../tournament";
import { msg } from "./messages";

const { tournament } = defineProps<{ tournament: Tournament }>();
const { busy, problem, change } = useTournamentChange();
const confirmation = useTemplateRef("confirmation");

async function confirmed(name: "start" | "reveal", call: () => Promise<unknown>) {
  const question = {
    title: msg(`${name}.title`),
    text: msg(`${name}.text`, { count: tournament.top ?? tournament.entrants }),
    yes: msg(`${name}.yes`),
  };
  if (await confirmation.value?.ask(question)) await change(call);
}

const start = () =>
  confirmed("start", () => unwrap(api.POST("/api/v1/tournaments/{tournament_id}/start", inTournament(tournament))));
const reveal = () =>
  confirmed("reveal", () =>
    unwrap(
      api.PATCH("/api/v1/tournaments/{tournament_id}", {
        ...inTournament(tournament),
        body: { results_hidden: false },
      }),
    ),
  );
</script>

<template>
  <div class="row">
    <button v-if="tournament.status === 'open'" class="button" :disabled="busy" @click="start">
      <AppIcon name="play" />
      {{ msg("start.yes") }}
    </button>
    <RouterLink class="button" :to="`/tournaments/${tournament.id}/projector`">
      <AppIcon name="fullscreen" />
      {{ msg("projector") }}
    </RouterLink>
    <button
      v-if="tournament.status !== 'open' && tournament.results_hidden"
      class="button"
      :disabled="busy"
      @click="reveal"
    >
      <AppIcon name="eye" />
      {{ msg("reveal.yes") }}
    </button>
    <RouterLink
      v-if="tournament.status === 'finished' && tournament.format !== 'knockout' && tournament.entrants > 1"
      class="button"
      :to="`/tournaments/new?from=${tournament.id}`"
    >
      <AppIcon name="bracket" />
      {{ msg("knockout") }}
    </RouterLink>
    <ConfirmDialog ref="confirmation" />
  </div>
  <ProblemNote :problem />
</template>

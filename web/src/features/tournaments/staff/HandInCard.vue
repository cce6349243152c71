<script setup lang="ts">
/** For staff, before the start: the link to hand out, how many have submitted, and how long play would take. */
import CopyButton from "@/shared/ui/CopyButton.vue";
import EstimateText from "../EstimateText.vue";
import type { Tournament } from "../tournament";
import { msg } from "./messages";

const { tournament } = defineProps<{ tournament: Tournament }>();
const link = `${location.origin}/tournaments/${tournament.id}`;
</script>

<template>
  <section class="card stack">
    <h2>{{ msg("soFar", { count: tournament.entrants }) }}</h2>
    <p class="small">{{ msg(tournament.group_id ? "seenByGroup" : "seenBySite") }}</p>
    <EstimateText v-if="tournament.estimate.games" :estimate="tournament.estimate" />
    <div class="row even">
      <CopyButton :text="link" :label="msg('copyLink')" />
      <RouterLink class="button" :to="`/tournaments/${tournament.id}/entrants`">{{ msg("seeWho") }}</RouterLink>
    </div>
  </section>
</template>

<script setup lang="ts">
/** One view of a tournament's results, and the dialog that lists an entrant's pairings. */
import { useQuery } from "@tanstack/vue-query";
import { watchThrottled } from "@vueuse/core";
import { computed, useTemplateRef, watchPostEffect } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import { t } from "@/shared/i18n";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import { useHistoryState } from "../historyState";
import { BUSY_POLL_MS, inTournament, type Tournament } from "../tournament";
import CrossTable from "./CrossTable.vue";
import KnockoutBracket from "./KnockoutBracket.vue";
import { msg } from "./messages";
import PairingCard from "./PairingCard.vue";
import { knockoutRound, lastRound, nameOf, useOpenPairing, type Entrants, type Pairing } from "./pairings";
import StandingsTable from "./StandingsTable.vue";
import SwissRounds from "./SwissRounds.vue";

const { tournament, view } = defineProps<{
  tournament: Tournament;
  view: "standings" | "crosstable" | "rounds" | "bracket";
}>();

const chosen = useHistoryState<number>("entrant");
const openPairing = useOpenPairing();
const dialog = useTemplateRef("dialog");
// After a reload, the pairing's dialog must be the upper one, so this one waits until that has closed.
watchPostEffect(() => chosen.value && !openPairing.value && dialog.value?.open());

const key = ["tournaments", tournament.id, "pairings"];
const { state: all } = useQuery({
  queryKey: key,
  queryFn: () => unwrap(api.GET("/api/v1/tournaments/{tournament_id}/pairings", inTournament(tournament))),
  enabled: () => view !== "standings" || !!chosen.value,
  refetchOnWindowFocus: true,
});
// The larger the list, the less often it is fetched.
const throttle = computed(() => Math.max(BUSY_POLL_MS, 2 * (all.data?.pairings.length ?? 0)));
watchThrottled(
  () => tournament.revision,
  () => invalidate(key),
  { throttle },
);

const entrants = computed<Entrants>(() => new Map(all.data?.entrants.map((each) => [each.entry_id, each])));
const chosenName = computed(() => nameOf(tournament.standings.find(({ entry_id }) => entry_id === chosen.value)));
const ofChosen = (pairings: Pairing[]) =>
  pairings.filter(({ first, second }) => first === chosen.value || second === chosen.value);

function captionOf({ round, third_place }: Pairing, pairings: Pairing[]) {
  if (tournament.format === "round_robin") return undefined;
  if (tournament.format === "swiss") return msg("round", { round });
  return third_place ? msg("thirdPlace") : knockoutRound(round, lastRound(pairings));
}
</script>

<template>
  <EmptyState v-if="!tournament.standings.length" icon="bracket" :title="msg('noEntrants')" />
  <StandingsTable v-else-if="view === 'standings'" :tournament @choose="chosen = $event" />
  <LoadState v-else v-slot="{ data: { pairings } }" :query="all">
    <p v-if="!pairings.length" class="note">{{ msg("noPairings") }}</p>
    <CrossTable v-else-if="view === 'crosstable'" :tournament :pairings :entrants @choose="chosen = $event" />
    <SwissRounds v-else-if="view === 'rounds'" :pairings :entrants />
    <KnockoutBracket v-else :pairings :entrants />
  </LoadState>
  <ModalDialog ref="dialog" :title="chosen ? msg('pairingsOf', { name: chosenName }) : ''" @close="chosen = undefined">
    <div v-if="chosen" class="stack">
      <LoadState v-slot="{ data: { pairings } }" :query="all">
        <div v-if="ofChosen(pairings).length" class="pairings stack">
          <PairingCard
            v-for="pairing in ofChosen(pairings)"
            :key="`${pairing.round} ${pairing.slot} ${pairing.id}`"
            :pairing
            :entrants
            :caption="captionOf(pairing, pairings)"
          />
        </div>
        <p v-else class="note">{{ msg("noPairings") }}</p>
      </LoadState>
      <button class="button" @click="dialog?.close()">{{ t("state.close") }}</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.pairings {
  gap: 8px;
  max-height: 60dvh;
  padding: 4px;
  overflow: auto;
}
.pairings > * {
  flex: none;
}
</style>

<script setup lang="ts">
/** A tournament's heading, and a tab for each part that the viewer may see. */
import { computed } from "vue";
import ActionLog from "@/features/staff/ActionLog.vue";
import GameLabel from "@/games/GameLabel.vue";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import { lazyComponent } from "@/shared/ui/lazyComponent";
import { msg } from "./messages";
import OverviewPanel from "./OverviewPanel.vue";
import PairingDialog from "./results/PairingDialog.vue";
import { provideOpenPairing } from "./results/pairings";
import ProgressCard from "./results/ProgressCard.vue";
import ResultsPanel from "./results/ResultsPanel.vue";
import StatusBadge from "./StatusBadge.vue";
import { inTournament, seesResults, type Tournament } from "./tournament";

// Students need none of these.
const StaffActions = lazyComponent(() => import("./staff/StaffActions.vue"));
const ParticipantList = lazyComponent(() => import("./staff/ParticipantList.vue"));
const SettingsPanel = lazyComponent(() => import("./staff/SettingsPanel.vue"));
const GradesPanel = lazyComponent(() => import("@/features/grades/GradesPanel.vue"));
const SimilarityPanel = lazyComponent(() => import("@/features/similarity/SimilarityPanel.vue"));

const RESULT_TABS = {
  round_robin: ["standings", "crosstable"],
  swiss: ["standings", "rounds", "crosstable"],
  knockout: ["bracket", "standings"],
} as const;
const STAFF_TABS = ["entrants", "grades", "similarity", "settings", "log"] as const;

const { tournament, tab } = defineProps<{ tournament: Tournament; tab?: string }>();
provideOpenPairing();

const resultTabs = computed(() => (seesResults(tournament) ? RESULT_TABS[tournament.format] : []));
const tabs = computed(() => ["overview" as const, ...resultTabs.value, ...(tournament.is_staff ? STAFF_TABS : [])]);
// Hidden results do not open by themselves, since the organiser's screen may be on the projector.
const usual = computed(
  () => (!tournament.can_enter && !tournament.results_hidden && resultTabs.value[0]) || "overview",
);
const shown = computed(() => tabs.value.find((name) => name === tab) ?? usual.value);

const loadLog = (cursor?: string) =>
  unwrap(
    api.GET("/api/v1/tournaments/{tournament_id}/actions", {
      params: { ...inTournament(tournament).params, query: { cursor } },
    }),
  );
</script>

<template>
  <div class="field">
    <RouterLink
      class="parent small truncate"
      :to="tournament.group_id ? `/groups/${tournament.group_id}` : '/tournaments'"
    >
      {{ tournament.group_name ?? t("nav.tournaments") }}
    </RouterLink>
    <h1>{{ tournament.title }}</h1>
    <p class="facts row muted small">
      <StatusBadge :tournament />
      <GameLabel :game="tournament.game" />
      <span>{{ msg(`format.${tournament.format}`) }}</span>
      <span>{{ msg("entrants", { count: tournament.entrants }) }}</span>
      <RouterLink v-if="tournament.seeded_from" :to="`/tournaments/${tournament.seeded_from}`">
        {{ msg("earlierStage") }}
      </RouterLink>
      <RouterLink v-for="(stage, index) in tournament.later_stages" :key="stage" :to="`/tournaments/${stage}`">
        {{ msg("laterStage") }} {{ index ? index + 1 : "" }}
      </RouterLink>
    </p>
  </div>
  <StaffActions v-if="tournament.is_staff" :tournament />
  <ProgressCard
    v-if="tournament.status === 'running' && tournament.progress"
    :progress="tournament.progress"
    :in-rounds="tournament.format !== 'round_robin'"
  />
  <p v-if="tournament.results_hidden && tournament.status !== 'open'" class="note warn">
    {{ msg(tournament.is_staff ? "hiddenFromOthers" : "hidden") }}
  </p>
  <nav v-if="tabs.length > 1" class="tabs" :aria-label="msg('parts')">
    <RouterLink
      v-for="name in tabs"
      :key="name"
      :to="`/tournaments/${tournament.id}/${name}`"
      :aria-current="name === shown"
    >
      {{ msg(`tab.${name}`) }}
    </RouterLink>
  </nav>
  <OverviewPanel v-if="shown === 'overview'" :tournament />
  <ParticipantList v-else-if="shown === 'entrants'" :tournament />
  <GradesPanel v-else-if="shown === 'grades'" :tournament-id="tournament.id" />
  <SimilarityPanel v-else-if="shown === 'similarity'" :tournament-id="tournament.id" />
  <SettingsPanel v-else-if="shown === 'settings'" :tournament />
  <ActionLog v-else-if="shown === 'log'" :load="loadLog" />
  <ResultsPanel v-else :tournament :view="shown" />
  <PairingDialog :tournament />
</template>

<style scoped>
.parent {
  align-self: start;
  max-width: 100%;
}
h1 {
  overflow-wrap: anywhere;
}
.facts {
  gap: 4px 12px;
}
</style>

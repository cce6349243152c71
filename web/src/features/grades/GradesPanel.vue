<script setup lang="ts">
/** For a tournament's staff: the grade sheet, and the downloads of it and of all submissions. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { locale } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";
import BusyDots from "@/shared/ui/BusyDots.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { saveFile } from "@/shared/ui/saveFile";
import { msg } from "./messages";

const REFRESH_MS = 10_000;

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { busy, problem, attempt } = useAttempt();

const params = computed(() => ({
  path: { tournament_id: tournamentId },
  query: { language: locale.value, time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone },
}));

const { state: grades } = useQuery({
  queryKey: ["grades", params],
  queryFn: () => unwrap(api.GET("/api/v1/tournaments/{tournament_id}/grades", { params: params.value })),
  refetchInterval: REFRESH_MS,
});

async function downloadSheet(type: "xlsx" | "csv") {
  const call = api.GET(`/api/v1/tournaments/{tournament_id}/results.${type}`, {
    params: params.value,
    parseAs: "blob",
  });
  saveFile(`${msg("gradesFile")}-${tournamentId}.${type}`, await unwrap(call));
}

async function downloadSubmissions() {
  const request = { params: { path: params.value.path }, parseAs: "blob" } as const;
  const call = api.GET("/api/v1/tournaments/{tournament_id}/submissions.zip", request);
  saveFile(`${msg("submissionsFile")}-${tournamentId}.zip`, await unwrap(call));
}
</script>

<template>
  <LoadState v-slot="{ data }" :query="grades">
    <section class="card stack">
      <div class="row spread">
        <h2>{{ msg("title") }}</h2>
        <span class="muted">{{ msg("count", { submissions: data.submissions, people: data.rows.length }) }}</span>
      </div>
      <p v-if="!data.finished" class="note warn">{{ msg("unfinished") }}</p>
      <div class="downloads row">
        <button class="button primary" :disabled="busy" @click="attempt(() => downloadSheet('xlsx'))">
          <AppIcon name="download" />
          {{ msg("xlsx") }}
        </button>
        <button class="button" :disabled="busy" @click="attempt(() => downloadSheet('csv'))">{{ msg("csv") }}</button>
        <button class="button" :disabled="busy || !data.submissions" @click="attempt(downloadSubmissions)">
          {{ msg("zip") }}
        </button>
        <BusyDots v-if="busy" />
      </div>
      <ProblemNote :problem />
      <p class="muted small">{{ msg("hint") }}</p>
      <div v-if="data.rows.length" class="sheet" role="region" tabindex="0" :aria-label="msg('title')">
        <table class="table small">
          <thead>
            <tr>
              <th v-for="(header, column) in data.headers" :key="column" scope="col">{{ header }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(row, index) in data.rows" :key="index">
              <td v-for="(cell, column) in row" :key="column" :title="cell">{{ cell }}</td>
            </tr>
          </tbody>
        </table>
      </div>
      <p v-else class="muted">{{ msg("nobody") }}</p>
    </section>
  </LoadState>
</template>

<style scoped>
.downloads {
  flex-wrap: wrap;
}
.sheet {
  max-height: 70vh;
  overflow: auto;
}
.sheet td {
  max-width: 12em;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.sheet th,
.sheet td:first-child {
  position: sticky;
  background: var(--surface);
}
.sheet th {
  top: 0;
  z-index: 1;
}
.sheet tr > :first-child {
  left: 0;
  max-width: min(12em, 30vw);
}
.sheet th:first-child {
  z-index: 2;
}
</style>

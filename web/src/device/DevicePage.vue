<script setup lang="ts">
import { watchThrottled } from "@vueuse/core";
import { useAttempt, useLoad } from "@/api/requests";
import type { Schemas } from "@/api/types";
import MatchesFrame from "@/matches/MatchesFrame.vue";
import MatchList from "@/matches/MatchList.vue";
import NoMatches from "@/matches/NoMatches.vue";
import AppIcon from "@/ui/AppIcon.vue";
import LoadState from "@/ui/LoadState.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import { saveJson } from "@/ui/saveFile";
import { KEPT_LONG_MATCHES, KEPT_MATCHES } from "./allowance";
import { keptReplays, keptSummaries, revisions } from "./shelf";
import { say } from "./words";

const props = defineProps<{ user: Schemas["User"] }>();
const kept = useLoad(() => keptSummaries(props.user));
watchThrottled([revisions, () => props.user.username], kept.refresh, { throttle: 500 });
const { busy, problem, attempt } = useAttempt();

async function exportAll() {
  const records = (await keptReplays(props.user)).map(({ record, match }) => ({ ...record, match }));
  saveJson("my-matches.json", records);
}
</script>

<template>
  <MatchesFrame>
    <template #aside>
      <button v-if="kept.data?.length" class="button" :disabled="busy" @click="attempt(exportAll)">
        <AppIcon name="download" />
        {{ say("export") }}
      </button>
    </template>
    <p class="muted small">{{ say("about", { limit: KEPT_MATCHES, long: KEPT_LONG_MATCHES }) }}</p>
    <ProblemNote :problem />
    <LoadState v-slot="{ data }" :load="kept">
      <MatchList v-if="data.length" :matches="data" />
      <NoMatches v-else :title="say('empty')" />
    </LoadState>
  </MatchesFrame>
</template>

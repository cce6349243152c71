<script setup lang="ts">
/** The list of the matches saved on this device, which works offline. */
import { useQuery } from "@tanstack/vue-query";
import { watchThrottled } from "@vueuse/core";
import MatchesLayout from "@/features/matches/MatchesLayout.vue";
import MatchList from "@/features/matches/MatchList.vue";
import NoMatches from "@/features/matches/NoMatches.vue";
import { useAttempt } from "@/shared/api/attempt";
import { recordWithFrames } from "@/shared/api/carriedFrames";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import AppIcon from "@/shared/ui/AppIcon.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { saveJson } from "@/shared/ui/saveFile";
import { MAX_SAVED_LONG_MATCHES, MAX_SAVED_MATCHES } from "./limits";
import { msg } from "./messages";
import { revisions, savedReplays, savedSummaries } from "./store";

const props = defineProps<{ user: Schemas["User"] }>();
const { state: saved } = useQuery({
  queryKey: ["saved-matches"],
  queryFn: () => savedSummaries(props.user),
});
watchThrottled([revisions, () => props.user.username], () => invalidate(["saved-matches"]), { throttle: 500 });
const { busy, problem, attempt } = useAttempt();

async function exportAll() {
  const replays = await savedReplays(props.user);
  const records = replays.map(async (replay) => ({ ...(await recordWithFrames(replay)), match: replay.match }));
  saveJson("my-matches.json", await Promise.all(records));
}
</script>

<template>
  <MatchesLayout>
    <template #aside>
      <button v-if="saved.data?.length" class="button" :disabled="busy" @click="attempt(exportAll)">
        <AppIcon name="download" />
        {{ msg("export") }}
      </button>
    </template>
    <p class="muted small">{{ msg("about", { limit: MAX_SAVED_MATCHES, long: MAX_SAVED_LONG_MATCHES }) }}</p>
    <ProblemNote :problem />
    <LoadState v-slot="{ data }" :query="saved">
      <MatchList v-if="data.length" :matches="data" />
      <NoMatches v-else :title="msg('empty')" />
    </LoadState>
  </MatchesLayout>
</template>

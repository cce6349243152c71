<script setup lang="ts">
/** The list of live matches. */
import { useQuery } from "@tanstack/vue-query";
import MatchesLayout from "@/features/matches/MatchesLayout.vue";
import MatchList from "@/features/matches/MatchList.vue";
import NoMatches from "@/features/matches/NoMatches.vue";
import { api, unwrap } from "@/shared/api/client";
import ActivityCounts from "@/shared/live/ActivityCounts.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import { msg } from "./messages";

const { state: live } = useQuery({
  queryKey: ["live-matches", "all"],
  queryFn: () => unwrap(api.GET("/api/v1/live")),
});
</script>

<template>
  <MatchesLayout>
    <template #aside><ActivityCounts /></template>
    <LoadState v-slot="{ data }" :query="live">
      <MatchList v-if="data.matches.length" :matches="data.matches" />
      <NoMatches v-else :title="msg('empty')" :text="msg('emptyText')" />
    </LoadState>
  </MatchesLayout>
</template>

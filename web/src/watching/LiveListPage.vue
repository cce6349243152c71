<script setup lang="ts">
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import MatchesFrame from "@/matches/MatchesFrame.vue";
import MatchList from "@/matches/MatchList.vue";
import NoMatches from "@/matches/NoMatches.vue";
import LoadState from "@/ui/LoadState.vue";
import ActivityCounts from "./ActivityCounts.vue";
import { refreshOn } from "./news";
import { say } from "./words";

const live = useLoad(() => reply(api.GET("/api/v1/live")));
refreshOn("activity", live);
</script>

<template>
  <MatchesFrame>
    <template #aside><ActivityCounts /></template>
    <LoadState v-slot="{ data }" :load="live">
      <MatchList v-if="data.matches.length" :matches="data.matches" />
      <NoMatches v-else :title="say('empty')" :text="say('emptyText')" />
    </LoadState>
  </MatchesFrame>
</template>

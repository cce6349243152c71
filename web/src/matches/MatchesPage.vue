<script setup lang="ts">
import { computed } from "vue";
import { useRoute } from "vue-router";
import { userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import { t } from "@/i18n";
import OpenRecordButton from "@/replay/OpenRecordButton.vue";
import { useCursor } from "@/ui/cursor";
import LoadState from "@/ui/LoadState.vue";
import PageTurner from "@/ui/PageTurner.vue";
import MatchesFrame from "./MatchesFrame.vue";
import MatchList from "./MatchList.vue";
import NoMatches from "./NoMatches.vue";

const route = useRoute();
const cursor = useCursor();
const query = computed(() => ({
  cursor: cursor.value,
  user_id: route.query.who === "mine" ? userId.value : undefined,
}));
const page = useLoad(() => reply(api.GET("/api/v1/matches", { params: { query: query.value } })), query);
</script>

<template>
  <MatchesFrame>
    <template #aside><OpenRecordButton /></template>
    <LoadState v-slot="{ data }" :load="page">
      <MatchList v-if="data.items.length" :matches="data.items" />
      <NoMatches v-else :title="t('matches.empty')" :text="t('matches.emptyText')" />
      <PageTurner :next="data.next" />
    </LoadState>
  </MatchesFrame>
</template>

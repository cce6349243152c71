<script setup lang="ts">
/** A tournament's similarity report, for its staff. The open pair is in the address, so it can be linked to. */
import { useIsFetching, useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import { useRoute } from "vue-router";
import { api, unwrap } from "@/shared/api/client";
import LoadState from "@/shared/ui/LoadState.vue";
import { cancelQuery } from "@/shared/waiting/cancel";
import WaitingNote from "@/shared/waiting/WaitingNote.vue";
import { msg } from "./messages";
import PairList from "./PairList.vue";
import PairView from "./PairView.vue";

const { tournamentId } = defineProps<{ tournamentId: number }>();
const route = useRoute();

const { state: report } = useQuery(() => ({
  queryKey: ["similarity", tournamentId],
  queryFn: ({ signal }) =>
    unwrap(
      api.GET("/api/v1/tournaments/{tournament_id}/similarity", {
        params: { path: { tournament_id: tournamentId } },
        signal,
      }),
    ),
}));
const running = useIsFetching({ queryKey: ["similarity"] });
const open = computed(() => {
  const { a, b } = route.query;
  return typeof a === "string" && typeof b === "string" ? { a, b } : undefined;
});
</script>

<template>
  <section class="stack">
    <p class="note warn">{{ msg("caution") }}</p>
    <WaitingNote v-if="running" kind="similarity" @cancel="cancelQuery(['similarity'])" />
    <LoadState v-slot="{ data }" :query="report">
      <PairView v-if="open" :key="`${open.a} ${open.b}`" :tournament-id :report="data" v-bind="open" />
      <!-- Hidden and not removed, so that a search outlasts a look at one pair. -->
      <PairList v-show="!open" :report="data" />
    </LoadState>
  </section>
</template>

<script setup lang="ts" generic="Data">
/** Shows its slot once a query has data, and until then a spinner or the error. */
import { computed } from "vue";
import { isFinal } from "@/shared/api/errors";
import { loadProblem, type Loadable } from "@/shared/api/query";
import { problemText, t } from "@/shared/i18n";
import BusyDots from "./BusyDots.vue";
import EmptyState from "./EmptyState.vue";

const { query } = defineProps<{ query: Loadable<Data> }>();
defineSlots<{ default(props: { data: Data }): unknown }>();

const problem = computed(() => loadProblem(query));
</script>

<template>
  <slot v-if="query.data !== undefined" :data="query.data" />
  <EmptyState v-else-if="problem" icon="warning" :title="problemText(problem)" role="alert">
    <button v-if="!isFinal(problem)" class="button" @click="query.refetch()">{{ t("state.retry") }}</button>
  </EmptyState>
  <div v-else class="loading stack muted" role="status">
    <BusyDots />
    {{ t("state.loading") }}
  </div>
</template>

<style scoped>
.loading {
  align-items: center;
  padding: 72px 0;
  animation: appear 0.2s 0.2s backwards;
}
@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>

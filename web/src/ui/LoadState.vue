<script setup lang="ts" generic="Data">
import type { Load } from "@/api/requests";
import { explain, t } from "@/i18n";
import BusyDots from "./BusyDots.vue";
import EmptyState from "./EmptyState.vue";

defineProps<{ load: Load<Data> }>();
defineSlots<{ default(props: { data: Data }): unknown }>();

/** Refusals that asking again would not change. */
const FINAL = /^(no_such_|state\.noSuchGame|not_in_league|match_void|bad_record|invalid)/;
</script>

<template>
  <slot v-if="load.data !== undefined" :data="load.data" />
  <EmptyState v-else-if="load.problem" icon="warning" :title="explain(load.problem)" role="alert">
    <button v-if="!FINAL.test(load.problem.code)" class="button" @click="load.reload()">{{ t("state.retry") }}</button>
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

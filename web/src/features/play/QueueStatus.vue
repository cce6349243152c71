<script setup lang="ts">
/** Shows how long the user has been in the queue. */
import { useInterval } from "@vueuse/core";
import { computed } from "vue";
import { t } from "@/shared/i18n";
import BusyDots from "@/shared/ui/BusyDots.vue";

const props = defineProps<{ since: number }>();
const ticks = useInterval(250);
const waited = computed(() => {
  void ticks.value;
  const seconds = Math.floor((Date.now() - props.since) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
});
</script>

<template>
  <div class="queue row">
    <BusyDots />
    <span role="status">{{ t("lobby.searching") }}</span>
    <span class="tabular-nums" role="timer">{{ waited }}</span>
  </div>
</template>

<style scoped>
.queue {
  flex-wrap: nowrap;
  padding: 8px 0;
  font-size: 0.9rem;
  font-weight: 600;
}
.tabular-nums {
  margin-left: auto;
}
</style>

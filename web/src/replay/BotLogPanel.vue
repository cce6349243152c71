<script setup lang="ts">
import { computed } from "vue";
import type { Schemas } from "@/api/types";
import { t } from "@/i18n";
import { describeFault } from "@/matches/contenders";

const props = defineProps<{ log: Schemas["BotLog"]; name: string; step: number }>();
const move = computed(() => props.log.moves.find((each) => each.step === props.step));
</script>

<template>
  <section class="log card field">
    <h2 class="clipped">{{ t("replay.log", { name }) }}</h2>
    <template v-if="move">
      <p class="row spread small">
        <span class="muted">{{ t("replay.answer") }}</span>
        <code>{{ JSON.stringify(move.answer) }}</code>
      </p>
      <p class="row spread small figures">
        <span class="muted">{{ t("replay.cpu") }}</span>
        {{ t("replay.cpuOf", { used: move.cpu_ms?.toFixed(1), limit: move.limit_ms }) }}
      </p>
      <div v-if="move.fault" class="note bad">
        <strong>{{ t("result.cause", { name: t("player.bot"), cause: describeFault(move.fault) }) }}</strong>
        <pre tabindex="0">{{ move.detail }}</pre>
      </div>
      <pre v-if="move.prints" class="note" tabindex="0">{{ move.prints }}</pre>
      <p v-else class="note">{{ t("replay.silent") }}</p>
    </template>
    <p v-else class="muted small">{{ t(step ? "replay.silent" : "replay.logStart") }}</p>
  </section>
</template>

<style scoped>
.log {
  gap: 6px;
  min-height: 166px;
}
pre {
  max-height: 220px;
  overflow: auto;
}
</style>

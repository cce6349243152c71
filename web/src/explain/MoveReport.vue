<script setup lang="ts">
import type { Schemas } from "@/api/types";
import { t } from "@/i18n";
import { describeFault } from "@/matches/contenders";
import { say } from "./words";

defineProps<{ move: Schemas["BotMove"] }>();
</script>

<template>
  <p class="row spread small">
    <span class="muted">{{ say("answer") }}</span>
    <code>{{ move.fault && move.answer === null ? say("noAnswer") : JSON.stringify(move.answer) }}</code>
  </p>
  <p class="row spread small figures">
    <span class="muted">{{ say("cpu") }}</span>
    {{ say("cpuOf", { used: move.cpu_ms?.toFixed(1), limit: move.limit_ms }) }}
  </p>
  <div v-if="move.fault" class="note bad">
    <strong>{{ t("result.cause", { name: t("player.bot"), cause: describeFault(move.fault) }) }}</strong>
    <pre v-if="move.detail" tabindex="0">{{ move.detail }}</pre>
  </div>
  <pre v-if="move.prints" class="note" tabindex="0">{{ move.prints }}</pre>
  <p v-else class="note">{{ say("silent") }}</p>
</template>

<style scoped>
pre {
  max-height: 220px;
  overflow: auto;
  font-size: 0.8rem;
}
</style>

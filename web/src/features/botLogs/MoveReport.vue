<script setup lang="ts">
/** A bot's answer, CPU time, fault and prints on one step. */
import { computed, useTemplateRef, watchPostEffect } from "vue";
import { describeFault } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { msg } from "./messages";

/** `unrecorded` says that the log had stopped keeping prints by this move. */
const props = defineProps<{ move: Schemas["BotMove"]; unrecorded?: boolean }>();
const prints = useTemplateRef("prints");
const allDropped = computed(() => !!props.move.dropped_bytes && props.move.prints?.trim() === "[…]");
// If a step printed too much, scroll to its last lines, which say the most.
watchPostEffect(() => prints.value?.scrollTo(0, props.move.dropped_bytes ? prints.value.scrollHeight : 0));
</script>

<template>
  <p class="row spread small">
    <span class="muted">{{ msg("answer") }}</span>
    <code>{{ move.fault && move.answer === null ? msg("noAnswer") : JSON.stringify(move.answer) }}</code>
  </p>
  <p class="row spread small tabular-nums">
    <span class="muted">{{ msg("cpu") }}</span>
    {{ msg("cpuOf", { used: move.cpu_ms?.toFixed(1), limit: move.limit_ms }) }}
  </p>
  <div v-if="move.fault" class="note bad">
    <strong>{{ t("result.cause", { name: t("player.bot"), cause: describeFault(move.fault) }) }}</strong>
    <pre v-if="move.detail" tabindex="0">{{ move.detail }}</pre>
  </div>
  <p v-if="move.dropped_bytes" class="note warn">
    {{ msg(allDropped ? "allDropped" : "dropped", { bytes: move.dropped_bytes.toLocaleString("en") }) }}
  </p>
  <pre v-if="move.prints && !allDropped" ref="prints" class="note" tabindex="0">{{ move.prints }}</pre>
  <p v-else-if="!allDropped" class="note">{{ msg(unrecorded ? "unrecorded" : "silent") }}</p>
</template>

<style scoped>
pre {
  max-height: 220px;
  overflow: auto;
  font-size: 0.8rem;
}
</style>

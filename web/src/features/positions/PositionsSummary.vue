<script setup lang="ts">
/** One line on a bot's test positions, for the editor's other tabs. It shows nothing if there are none. */
import type { Schemas } from "@/shared/api/types";
import { useKeptPositions } from "./kept";
import { msg } from "./messages";
import ScoreBadges from "./ScoreBadges.vue";

const props = defineProps<{ bot: Schemas["BotSummary"] }>();
defineEmits<{ open: [] }>();
const kept = useKeptPositions(() => props.bot);
</script>

<template>
  <p v-if="kept.data?.items.length" class="summary card row spread">
    <button class="link small" @click="$emit('open')">{{ msg("title") }}</button>
    <ScoreBadges :kept="kept.data" />
  </p>
</template>

<style scoped>
.summary {
  padding-block: 8px;
}
.link {
  color: var(--accent);
}
</style>

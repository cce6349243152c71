<script setup lang="ts">
/** A badge that says which version of a bot plays. */
import type { Schemas } from "@/shared/api/types";
import { msg } from "./messages";

defineProps<{ bot: Schemas["BotSummary"] }>();
</script>

<template>
  <span v-if="bot.compiles" class="badge good">{{ msg("bots.plays", { version: bot.version }) }}</span>
  <span v-else-if="bot.playing_version" class="badge warn">
    {{ msg("bots.olderPlays", { latest: bot.version, version: bot.playing_version }) }}
  </span>
  <span v-else class="badge bad">{{ msg("bots.nonePlays") }}</span>
</template>

<style scoped>
.badge {
  white-space: normal;
}
</style>

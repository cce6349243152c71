<script setup lang="ts">
import type { Schemas } from "@/api/types";
import { say } from "./words";

defineProps<{ bot: Schemas["BotSummary"] }>();
</script>

<template>
  <span v-if="bot.compiles" class="badge good">{{ say("bots.plays", { version: bot.version }) }}</span>
  <span v-else-if="bot.playing_version" class="badge warn">
    {{ say("bots.olderPlays", { latest: bot.version, version: bot.playing_version }) }}
  </span>
  <span v-else class="badge bad">{{ say("bots.nonePlays") }}</span>
</template>

<style scoped>
.badge {
  white-space: normal;
}
</style>

<script setup lang="ts">
import type { Schemas } from "@/api/types";
import { t } from "@/i18n";

defineProps<{ bot: Schemas["BotSummary"] }>();
</script>

<template>
  <span v-if="bot.compiles" class="badge good">{{ t("bots.plays", { version: bot.version }) }}</span>
  <span v-else-if="bot.playing_version" class="badge warn">
    {{ t("bots.olderPlays", { latest: bot.version, version: bot.playing_version }) }}
  </span>
  <span v-else class="badge bad">{{ t("bots.nonePlays") }}</span>
</template>

<style scoped>
.badge {
  white-space: normal;
}
</style>

<script setup lang="ts">
/** Shows how many players are online and how many matches are running. */
import { t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import { activity } from "./events";
</script>

<template>
  <p class="activity muted small tabular-nums">
    <template v-if="activity">
      <span class="pulse" />
      <!-- The first count may be from before this user was counted. -->
      {{ t("activity.online", { count: Math.max(activity.players_online, userId ? 1 : 0) }) }} ·
      {{ t("activity.running", { count: activity.matches_running }) }}
    </template>
  </p>
</template>

<style scoped>
.activity {
  min-height: 1.5em;
}
.pulse {
  display: inline-block;
  width: 8px;
  height: 8px;
  margin-right: 4px;
  border-radius: 50%;
  background: var(--good);
}
</style>

<script setup lang="ts">
/** The owner of a league entry, with its badge. */
import { t } from "@/shared/i18n";
import PlayerName from "@/shared/ui/PlayerName.vue";
import type { Entry } from "./entries";
import EntryBadge from "./EntryBadge.vue";

defineProps<{ entry: Entry }>();
</script>

<template>
  <p class="owner row muted small">
    <PlayerName :name="entry.user?.username ?? t('player.house')" :user-id="entry.user?.id" />
    <EntryBadge :entry />
  </p>
</template>

<style scoped>
.owner {
  gap: 2px 8px;
}
.owner .name {
  font-weight: 400;
}
</style>

<script setup lang="ts">
/** A league entry's rating, rank and number of games. */
import { t } from "@/shared/i18n";
import type { Entry } from "./entries";
import { msg } from "./messages";

defineProps<{ entry: Entry }>();
</script>

<template>
  <dl class="stats">
    <div>
      <dt>{{ msg("rating") }}</dt>
      <dd>
        {{ entry.rating }}
        <span class="muted small">{{ msg("uncertainty", entry) }}</span>
      </dd>
    </div>
    <div>
      <dt>{{ t("ladder.rank") }}</dt>
      <dd>{{ entry.rank }}</dd>
    </div>
    <div>
      <dt>{{ msg("games") }}</dt>
      <dd>{{ entry.games }}</dd>
    </div>
  </dl>
  <p v-if="entry.placing && !entry.benched" class="muted small">{{ msg("placingText") }}</p>
</template>

<style scoped>
.stats {
  max-width: 420px;
}
</style>

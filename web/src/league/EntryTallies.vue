<script setup lang="ts">
import { t } from "@/i18n";
import type { Entry } from "./entries";
import { say } from "./words";

defineProps<{ entry: Entry }>();
</script>

<template>
  <dl class="tallies">
    <div>
      <dt>{{ say("rating") }}</dt>
      <dd>
        {{ entry.rating }}
        <span class="muted small">{{ say("uncertainty", entry) }}</span>
      </dd>
    </div>
    <div>
      <dt>{{ t("ladder.rank") }}</dt>
      <dd>{{ entry.rank }}</dd>
    </div>
    <div>
      <dt>{{ say("games") }}</dt>
      <dd>{{ entry.games }}</dd>
    </div>
  </dl>
  <p v-if="entry.placing && !entry.benched" class="muted small">{{ say("placingText") }}</p>
</template>

<style scoped>
.tallies {
  max-width: 420px;
}
</style>

<script setup lang="ts">
/** A badge for a league entry that is benched or still being placed. */
import type { Entry } from "./entries";
import { msg } from "./messages";

defineProps<{ entry: Entry }>();
</script>

<template>
  <span v-if="entry.benched" class="badge bad">{{ msg("benched") }}</span>
  <span v-else-if="entry.placing" class="badge warn" :title="msg('placingText')">{{ msg("placing") }}</span>
</template>

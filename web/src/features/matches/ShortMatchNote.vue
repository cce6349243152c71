<script setup lang="ts">
/** Says why a match that ended too soon is missing from the public list. */
import type { MatchSummary } from "@/shared/api/types";
import { msg } from "./messages";
import { isTooShort } from "./tooShort";

defineProps<{ match: MatchSummary }>();
</script>

<template>
  <p v-if="isTooShort(match)" class="muted small">{{ msg("unlisted") }}</p>
</template>

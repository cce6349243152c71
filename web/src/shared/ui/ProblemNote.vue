<script setup lang="ts">
/** Shows an error in the user's language, if there is one. */
import type { Problem } from "@/shared/api/types";
import { problemText } from "@/shared/i18n";

defineProps<{ problem?: Problem }>();
</script>

<template>
  <p v-if="problem" class="note bad" role="alert">{{ problemText(problem) }}</p>
</template>

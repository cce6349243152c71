<script setup lang="ts">
import type { Problem } from "@/shared/api/types";
import { problemText } from "@/shared/i18n";

defineProps<{ problem?: Problem }>();
</script>

<template>
  <p v-if="problem" class="note bad" role="alert">{{ problemText(problem) }}</p>
</template>

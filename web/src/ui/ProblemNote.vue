<script setup lang="ts">
import type { Problem } from "@/api/types";
import { explain } from "@/i18n";

defineProps<{ problem?: Problem }>();
</script>

<template>
  <p v-if="problem" class="note bad" role="alert">{{ explain(problem) }}</p>
</template>

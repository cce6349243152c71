<script setup lang="ts">
import { t } from "@/i18n";
import EmptyState from "@/ui/EmptyState.vue";

defineProps<{ title: string; text?: string }>();
</script>

<template>
  <EmptyState icon="film" :title :text>
    <RouterLink class="button primary" to="/">{{ t("matches.playOne") }}</RouterLink>
  </EmptyState>
</template>

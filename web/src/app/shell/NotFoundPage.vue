<script setup lang="ts">
/** The page for an unknown address. */
import { t } from "@/shared/i18n";
import EmptyState from "@/shared/ui/EmptyState.vue";
</script>

<template>
  <EmptyState class="column narrow" icon="wall" :title="t('notFound.title')" :text="t('notFound.text')">
    <RouterLink class="button primary" to="/">{{ t("notFound.home") }}</RouterLink>
  </EmptyState>
</template>

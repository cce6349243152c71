<script setup lang="ts">
/** What an empty list of matches shows. */
import { t } from "@/shared/i18n";
import EmptyState from "@/shared/ui/EmptyState.vue";

defineProps<{ title: string; text?: string; game?: string }>();
</script>

<template>
  <EmptyState icon="film" :title :text>
    <RouterLink class="button primary" :to="game ? `/games/${game}` : '/'">{{ t("matches.playOne") }}</RouterLink>
  </EmptyState>
</template>

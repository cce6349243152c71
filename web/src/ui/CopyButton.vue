<script setup lang="ts">
import { useClipboard } from "@vueuse/core";
import { t } from "@/i18n";
import AppIcon from "./AppIcon.vue";

defineProps<{ text: string; label?: string }>();
// A classroom's server is plain http, where navigator.clipboard is missing.
const { copy, copied } = useClipboard({ legacy: true });
</script>

<template>
  <button type="button" class="button" aria-live="polite" @click="copy(text)">
    <AppIcon :name="copied ? 'check' : 'copy'" />
    {{ copied ? t("copy.done") : (label ?? t("copy.copy")) }}
  </button>
</template>

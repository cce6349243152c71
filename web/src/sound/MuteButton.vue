<script setup lang="ts">
import { t } from "@/i18n";
import AppIcon from "@/ui/AppIcon.vue";
import { soundOn } from "./cues";
</script>

<template>
  <button
    class="button square"
    :aria-label="t('preferences.sound')"
    :aria-pressed="soundOn"
    @click="soundOn = !soundOn"
  >
    <AppIcon :name="soundOn ? 'sound' : 'muted'" />
  </button>
</template>

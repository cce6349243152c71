<script setup lang="ts">
/** A button that turns the site's sound off and on. */
import { t } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";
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

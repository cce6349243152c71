<script setup lang="ts">
/** The buttons to leave, resign or pause a match. */
import { useTemplateRef } from "vue";
import type { GameInfo } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { pauseMatch, resign, stopMatch } from "@/shared/live/play";
import AppIcon from "@/shared/ui/AppIcon.vue";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import { msg } from "./messages";

defineProps<{ info: GameInfo; alone: boolean; paused: boolean; waiting: boolean }>();
const dialog = useTemplateRef("dialog");

async function askToResign() {
  if (await dialog.value?.ask({ title: msg("resignTitle"), text: msg("resignText"), yes: msg("resign") })) resign();
}
</script>

<template>
  <button v-if="alone" class="button" @click="stopMatch">{{ t("live.leave") }}</button>
  <template v-if="info.resigns">
    <button class="button danger" :disabled="waiting" @click="askToResign">{{ msg("resign") }}</button>
    <ConfirmDialog ref="dialog" />
  </template>
  <button
    v-if="alone && info.timing === 'ticks'"
    class="button square"
    :aria-label="t(paused ? 'live.resume' : 'live.pause')"
    :disabled="waiting"
    @click="pauseMatch(!paused)"
  >
    <AppIcon :name="paused ? 'play' : 'pause'" />
  </button>
</template>

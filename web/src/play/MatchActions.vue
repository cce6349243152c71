<script setup lang="ts">
import { useTemplateRef } from "vue";
import type { GameInfo } from "@/games/catalog";
import { t } from "@/i18n";
import AppIcon from "@/ui/AppIcon.vue";
import ConfirmDialog from "@/ui/ConfirmDialog.vue";
import { pauseMatch, resign, stopMatch } from "./table";
import { say } from "./words";

defineProps<{ info: GameInfo; alone: boolean; paused: boolean; waiting: boolean }>();
const dialog = useTemplateRef("dialog");

async function askToResign() {
  if (await dialog.value?.ask({ title: say("resignTitle"), text: say("resignText"), yes: say("resign") })) resign();
}
</script>

<template>
  <button v-if="alone" class="button" @click="stopMatch">{{ t("live.leave") }}</button>
  <template v-if="info.resigns">
    <button class="button danger" :disabled="waiting" @click="askToResign">{{ say("resign") }}</button>
    <ConfirmDialog ref="dialog" />
  </template>
  <button
    v-if="alone && info.timing === 'ticks'"
    class="button square"
    :aria-label="say(paused ? 'resume' : 'pause')"
    :disabled="waiting"
    @click="pauseMatch(!paused)"
  >
    <AppIcon :name="paused ? 'play' : 'pause'" />
  </button>
</template>

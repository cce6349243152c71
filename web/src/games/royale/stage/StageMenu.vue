<script setup lang="ts">
/** The in-match menu. While it is open, the match of a lone player is paused. */
import { useDocumentVisibility, useEventListener, whenever } from "@vueuse/core";
import { computed, onUnmounted, useTemplateRef } from "vue";
import { t } from "@/shared/i18n";
import { isAlone, type LiveMatch } from "@/shared/live/match";
import { pauseMatch, resign, runningMatchId, stopMatch } from "@/shared/live/play";
import AppIcon from "@/shared/ui/AppIcon.vue";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import RoyaleHowTo from "../menu/RoyaleHowTo.vue";
import VolumeControls from "../menu/VolumeControls.vue";
import { msg } from "./messages";

const props = defineProps<{ match: LiveMatch; alive: boolean }>();
const open = defineModel<boolean>({ required: true });
const [dialog, confirmation] = [useTemplateRef("dialog"), useTemplateRef("confirmation")];
const pauses = computed(() => isAlone(props.match) && props.alive);

whenever(open, () => {
  dialog.value?.open();
  if (pauses.value) pauseMatch(true);
});
const visibility = useDocumentVisibility();
whenever(
  () => visibility.value === "hidden" && pauses.value,
  () => (open.value = true),
);
whenever(
  () => !props.alive,
  () => dialog.value?.close(),
);

onUnmounted(() => pauses.value && runningMatchId.value === props.match.id && pauseMatch(true));

// A phone's Back cancels a dialog just as Esc does, but must not resume the match.
let escapeHeld = false;
let staysPaused = false;
useEventListener(["keydown", "keyup"], ({ type, key }: KeyboardEvent) => {
  escapeHeld = type === "keydown" && key === "Escape";
});
const cancelled = () => (staysPaused = !escapeHeld);

function closed() {
  open.value = false;
  if (!staysPaused && (pauses.value || props.match.paused)) pauseMatch(false);
  staysPaused = false;
}

async function quit() {
  if (!props.alive) return resign();
  if (!(await confirmation.value?.ask({ title: msg("quitTitle"), text: msg("quitText"), yes: msg("quit") }))) return;
  if (pauses.value) stopMatch();
  else resign();
}
</script>

<template>
  <button class="button square" :aria-label="pauses ? t('live.pause') : msg('menu')" @click="open = true">
    <AppIcon :name="pauses ? 'pause' : 'menu'" />
  </button>
  <ModalDialog ref="dialog" :title="match.paused ? t('live.paused') : msg('menu')" @cancel="cancelled" @close="closed">
    <div class="stack">
      <button class="button primary large" @click="dialog?.close()">
        {{ pauses ? t("live.resume") : alive ? msg("close") : t("state.close") }}
      </button>
      <p v-if="alive && !pauses" class="muted small">{{ msg("goesOn") }}</p>
      <VolumeControls />
      <details>
        <summary class="label">{{ t("lobby.howTo") }}</summary>
        <RoyaleHowTo />
      </details>
      <button class="button danger" @click="quit">{{ msg(alive ? "quit" : "leave") }}</button>
    </div>
  </ModalDialog>
  <ConfirmDialog ref="confirmation" />
</template>

<style scoped>
@media (height < 500px) {
  .stack {
    gap: 6px;
  }
  .button.large {
    min-height: 44px;
  }
}
</style>

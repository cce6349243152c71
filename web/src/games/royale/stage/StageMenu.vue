<script setup lang="ts">
/** While it is open, the match of a lone player is paused. */
import { useDocumentVisibility, useEventListener, whenever } from "@vueuse/core";
import { computed, onUnmounted, useTemplateRef } from "vue";
import { t } from "@/i18n";
import { isAlone, type Sitting } from "@/play/sitting";
import { pauseMatch, resign, runningId, stopMatch } from "@/play/table";
import { say as sayOfPlay } from "@/play/words";
import AppIcon from "@/ui/AppIcon.vue";
import ConfirmDialog from "@/ui/ConfirmDialog.vue";
import ModalDialog from "@/ui/ModalDialog.vue";
import RoyaleHowTo from "../menu/RoyaleHowTo.vue";
import VolumeControls from "../menu/VolumeControls.vue";
import { say } from "./words";

const props = defineProps<{ sitting: Sitting; alive: boolean }>();
const open = defineModel<boolean>({ required: true });
const [dialog, confirmation] = [useTemplateRef("dialog"), useTemplateRef("confirmation")];
const pauses = computed(() => isAlone(props.sitting) && props.alive);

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

onUnmounted(() => pauses.value && runningId.value === props.sitting.id && pauseMatch(true));

// A phone's Back cancels a dialog just as Esc does, but is no wish to play on.
let escapeHeld = false;
let staysPaused = false;
useEventListener(["keydown", "keyup"], ({ type, key }: KeyboardEvent) => {
  escapeHeld = type === "keydown" && key === "Escape";
});
const cancelled = () => (staysPaused = !escapeHeld);

function closed() {
  open.value = false;
  if (!staysPaused && (pauses.value || props.sitting.paused)) pauseMatch(false);
  staysPaused = false;
}

async function quit() {
  if (!props.alive) return resign();
  if (!(await confirmation.value?.ask({ title: say("quitTitle"), text: say("quitText"), yes: say("quit") }))) return;
  if (pauses.value) stopMatch();
  else resign();
}
</script>

<template>
  <button class="button square" :aria-label="pauses ? sayOfPlay('pause') : say('menu')" @click="open = true">
    <AppIcon :name="pauses ? 'pause' : 'menu'" />
  </button>
  <ModalDialog
    ref="dialog"
    :title="sitting.paused ? sayOfPlay('paused') : say('menu')"
    @cancel="cancelled"
    @close="closed"
  >
    <div class="stack">
      <button class="button primary large" @click="dialog?.close()">
        {{ pauses ? sayOfPlay("resume") : alive ? say("close") : t("state.close") }}
      </button>
      <p v-if="alive && !pauses" class="muted small">{{ say("goesOn") }}</p>
      <VolumeControls />
      <details>
        <summary class="label">{{ t("lobby.howTo") }}</summary>
        <RoyaleHowTo />
      </details>
      <button class="button danger" @click="quit">{{ say(alive ? "quit" : "leave") }}</button>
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

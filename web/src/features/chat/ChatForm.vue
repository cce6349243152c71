<script setup lang="ts">
/** The chat's input and its Send button. */
import { useMediaQuery } from "@vueuse/core";
import { computed, nextTick, onBeforeUnmount, useTemplateRef } from "vue";
import { focusGame } from "@/shared/ui/shortcuts";
import { msg } from "./messages";

const MAX_LINE = 200;
const COUNTED_FROM = 160;
const IME_KEY_CODE = 229;

/** While `playing`, the focus returns to the game after each line. */
const props = defineProps<{ playing: boolean }>();
const draft = defineModel<string>({ required: true });
const emit = defineEmits<{ send: [] }>();
// The server counts an emoji as one character, and `maxlength` as two.
const length = computed(() => Array.from(draft.value).length);
const touchOnly = useMediaQuery("(hover: none)");
const box = useTemplateRef("box");
defineExpose({ focus: () => box.value?.focus() });

/** Copy the input's text to the model, which lags behind while an input method is composing. */
function keepComposition() {
  if (box.value) draft.value = box.value.value;
}
onBeforeUnmount(keepComposition);

/** End an input method's composition, which only the loss of focus does, and wait for its text to reach the model. */
async function endComposition() {
  box.value?.blur();
  box.value?.focus();
  await nextTick();
}

async function send() {
  // A tap on the button leaves some phones composing.
  if (box.value?.value !== draft.value) await endComposition();
  if (length.value > MAX_LINE) return;
  emit("send");
  if (props.playing) focusGame();
}

function pressed(event: KeyboardEvent) {
  // Enter, Esc and arrows belong to a composing input method. Safari sends the last key after the composition ends.
  if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
  if (event.key === "Enter") {
    event.preventDefault();
    send();
  } else if (!props.playing) {
    if (event.key === "Escape") box.value?.blur();
  } else if (event.key === "Escape" || (/^Arrow/.test(event.key) && !draft.value)) focusGame();
}
</script>

<template>
  <div class="form row">
    <input
      ref="box"
      v-model="draft"
      class="input"
      autocomplete="off"
      enterkeyhint="send"
      :aria-label="msg('message')"
      :aria-invalid="length > MAX_LINE"
      :placeholder="msg(playing && !touchOnly ? 'placeholderInMatch' : 'placeholder')"
      @keydown="pressed"
    />
    <span v-if="length >= COUNTED_FROM" class="badge tabular-nums" :class="{ bad: length > MAX_LINE }">
      {{ length }}/{{ MAX_LINE }}
    </span>
    <!-- The focus stays in the box, so that a phone's keyboard stays open for the next line. -->
    <button class="button" :disabled="length > MAX_LINE" @mousedown.prevent @click="send">{{ msg("send") }}</button>
  </div>
</template>

<style scoped>
.form {
  flex-wrap: nowrap;
  gap: 6px;
}
.input {
  min-width: 0;
}
</style>

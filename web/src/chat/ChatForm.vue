<script setup lang="ts">
import { computed, ref } from "vue";
import { say } from "./words";

const MAX_LINE = 200;
const COUNTED_FROM = 160;
const IME_KEY_CODE = 229;

const draft = defineModel<string>({ required: true });
const emit = defineEmits<{ send: [] }>();
// The server counts an emoji as one character, and `maxlength` as two.
const length = computed(() => Array.from(draft.value).length);
const composing = ref(false);

/** An input method's Enter only accepts its candidate. Safari sends that one after the composition has ended. */
function enter(event: KeyboardEvent) {
  if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
  event.preventDefault();
  send();
}

const send = () => !composing.value && length.value <= MAX_LINE && emit("send");
</script>

<template>
  <div class="form row">
    <input
      v-model="draft"
      class="input"
      autocomplete="off"
      enterkeyhint="send"
      :aria-label="say('message')"
      :aria-invalid="length > MAX_LINE"
      :placeholder="say('placeholder')"
      @keydown.enter="enter"
      @keydown.esc="$event.isComposing || ($event.target as HTMLElement).blur()"
      @compositionstart="composing = true"
      @compositionend="composing = false"
    />
    <span v-if="length >= COUNTED_FROM" class="badge figures" :class="{ bad: length > MAX_LINE }">
      {{ length }}/{{ MAX_LINE }}
    </span>
    <button class="button" :disabled="length > MAX_LINE" @click="send">{{ say("send") }}</button>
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

<script setup lang="ts">
/** The emote button and its pop-up list. */
import { ref } from "vue";
import EmoteFace from "../paint/EmoteFace.vue";
import { EMOTES } from "../view";
import { msg } from "./messages";

const emit = defineEmits<{ pick: [emote: number] }>();
const open = ref(false);

function pick(emote: number) {
  open.value = false;
  emit("pick", emote);
}

/** Returns listeners for a click or a tap. A second finger makes no click, and the first is usually walking. */
const tap = (act: () => void) => ({
  click: act,
  touchend(event: TouchEvent) {
    if (event.cancelable) event.preventDefault();
    act();
  },
});
</script>

<template>
  <button class="button square" :aria-label="msg('emotes')" :aria-expanded="open" v-on="tap(() => (open = !open))">
    <span class="face"><EmoteFace :emote="1" /></span>
  </button>
  <div v-if="open" class="emotes" role="group" :aria-label="msg('emotes')">
    <button
      v-for="(name, emote) in EMOTES"
      :key="name"
      :aria-label="msg(`emote.${name}`)"
      :title="msg(`emote.${name}`)"
      v-on="tap(() => pick(emote))"
    >
      <EmoteFace :emote />
      <kbd class="keyboard-only">{{ emote + 1 }}</kbd>
    </button>
  </div>
</template>

<style scoped>
button {
  touch-action: none;
}
.face {
  display: grid;
  width: 30px;
  height: 30px;
}
.emotes {
  position: absolute;
  top: calc(100% + 6px);
  right: 0;
  display: grid;
  grid-template-columns: repeat(4, 48px);
  padding: 6px;
  border-radius: var(--radius);
  background: var(--scrim);
}
.emotes button {
  position: relative;
  display: grid;
  height: 48px;
  padding: 3px;
  border: 0;
  border-radius: var(--radius-small);
  background: none;
  cursor: pointer;
}
.emotes button:hover {
  background: var(--bar-raised);
}
kbd {
  position: absolute;
  right: 0;
  bottom: 0;
  min-width: 0;
  background: var(--bar);
  color: var(--on-bar);
  line-height: 1.2;
}
</style>

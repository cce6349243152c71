<script setup lang="ts">
/** A spectator's camera controls: previous hero, next hero and whole map. */
import AppIcon from "@/shared/ui/AppIcon.vue";
import { msg } from "./messages";

defineProps<{ name?: string }>();
defineEmits<{ cycle: [direction: 1 | -1] }>();
const whole = defineModel<boolean>({ required: true });
</script>

<template>
  <div class="camera" role="group" :aria-label="msg('camera.label')" @pointerdown.stop>
    <button type="button" :aria-label="msg('camera.previous')" @click="$emit('cycle', -1)">
      <AppIcon name="left" />
    </button>
    <span v-if="!whole" class="truncate">{{ name }}</span>
    <button type="button" :aria-label="msg('camera.next')" @click="$emit('cycle', 1)"><AppIcon name="right" /></button>
    <button type="button" :aria-pressed="whole" @click="whole = !whole">{{ msg("camera.whole") }}</button>
  </div>
</template>

<style scoped>
.camera {
  position: absolute;
  bottom: 6px;
  left: 50%;
  display: flex;
  align-items: center;
  border-radius: 18px;
  background: var(--scrim);
  color: var(--on-bar);
  font-weight: 700;
  white-space: nowrap;
  translate: -50%;
}
span {
  width: 7em;
  text-align: center;
}
button {
  display: grid;
  place-items: center;
  min-width: 36px;
  min-height: 36px;
  padding: 0 10px;
  border: 0;
  border-radius: inherit;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
}
button:hover {
  background: var(--bar-raised);
}
button[aria-pressed="true"] {
  background: var(--action);
  color: var(--on-action);
}
</style>

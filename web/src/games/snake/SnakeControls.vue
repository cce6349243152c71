<script setup lang="ts">
/** Steering by keyboard, by swipe and by an on-screen direction pad. */
import { useEventListener, useIntervalFn } from "@vueuse/core";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { isKeyHandledElsewhere } from "@/shared/ui/shortcuts";
import type { ControlsProps } from "../interface";
import { msg } from "./messages";
import { directionOfKey, directionOfSwipe, shouldSteer } from "./steering";
import { DIRECTIONS, type SnakeView } from "./view";

/** How long the pad is held before it repeats. It is longer than any ordinary tap, like a keyboard's delay. */
const HOLD_MS = 350;

const props = defineProps<ControlsProps>();
const emit = defineEmits<{ act: [direction: number] }>();

function steer(direction: number, held = false) {
  const heading = (props.view as SnakeView).headings?.[props.seat];
  if (shouldSteer(direction, held, heading, props.pending)) emit("act", direction);
}

useEventListener("keydown", (event) => {
  const direction = directionOfKey(event.code);
  if (direction === undefined || isKeyHandledElsewhere(event)) return;
  event.preventDefault();
  steer(direction, event.repeat);
});

let swipeStart: PointerEvent | undefined;
let padPress: { direction: number; since: number; pointerId: number } | undefined;

useEventListener(
  () => props.surface,
  "pointerdown",
  (event: PointerEvent) => (swipeStart = event),
);
useEventListener("pointermove", (event) => {
  if (swipeStart?.pointerId !== event.pointerId) return;
  const direction = directionOfSwipe(event.clientX - swipeStart.clientX, event.clientY - swipeStart.clientY);
  if (direction === undefined) return;
  swipeStart = undefined;
  steer(direction);
});
// With two thumbs, one often lands before the other lifts.
useEventListener(["pointerup", "pointercancel"], ({ pointerId }) => {
  if (swipeStart?.pointerId === pointerId) swipeStart = undefined;
  if (padPress?.pointerId === pointerId) padPress = undefined;
});
useEventListener("blur", () => (swipeStart = padPress = undefined));

function press({ pointerId }: PointerEvent, direction: number) {
  padPress = { direction, since: performance.now(), pointerId };
  steer(direction);
}

useIntervalFn(() => padPress && performance.now() - padPress.since > HOLD_MS && steer(padPress.direction, true), 40);

/** Steers on a click from a keyboard or screen reader. A finger has already steered on its way down. */
function click(event: MouseEvent, direction: number) {
  if (event.detail === 0) steer(direction);
}
</script>

<template>
  <div class="pad touch-only" @contextmenu.prevent>
    <button
      v-for="(name, direction) in DIRECTIONS"
      :key="name"
      class="button"
      :class="{ primary: pending === direction }"
      :style="{ gridArea: name }"
      :aria-label="msg(`direction.${name}`)"
      @pointerdown="press($event, direction)"
      @click="click($event, direction)"
    >
      <AppIcon :name />
    </button>
  </div>
</template>

<style scoped>
.pad {
  display: grid;
  grid-template: "left up right" 60px "left down right" 60px / 1fr 1.2fr 1fr;
  gap: 8px;
  touch-action: none;
  user-select: none;
}
.button {
  font-size: 1.6rem;
  touch-action: none;
}
@media (350px <= height < 500px) and (width >= 540px) {
  .pad {
    grid-template-rows: 72px 72px;
  }
}
.button:not(.primary):hover {
  background: var(--surface);
}
</style>

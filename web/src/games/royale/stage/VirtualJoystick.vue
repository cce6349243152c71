<script setup lang="ts">
/** An on-screen joystick. It only displays a tilt, and handles no input. */
import type { Point } from "./walk";

defineProps<{
  tilt?: Point;
  /** The stick's centre in window coordinates. Without it the stick rests in its corner. */
  centre?: Point;
}>();
</script>

<template>
  <div
    class="stick"
    :class="{ tilted: tilt }"
    :style="centre && { left: `${centre[0]}px`, top: `${centre[1]}px` }"
    aria-hidden="true"
  >
    <div class="knob" :style="tilt && { translate: `${tilt[0] * 90}% ${tilt[1] * 90}%` }"><slot /></div>
  </div>
</template>

<style scoped>
.stick {
  position: absolute;
  display: grid;
  place-items: center;
  width: var(--size);
  height: var(--size);
  border: 2px solid #ffffff66;
  border-radius: 50%;
  background: #10152b55;
  opacity: 0.7;
  translate: -50% -50%;
}
.tilted {
  opacity: 1;
}
.knob {
  display: grid;
  place-items: center;
  width: var(--knob, 46%);
  height: var(--knob, 46%);
  border-radius: 50%;
  background: var(--colour);
  color: #ffffff;
  box-shadow:
    inset 0 -3px #00000033,
    0 0 0 2px #10152b;
}
.knob :deep(svg) {
  width: 58%;
  height: 58%;
}
</style>

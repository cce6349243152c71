<script setup lang="ts">
/** The layer over the board that takes keyboard, mouse and touch input, and shows the joysticks. */
import { useEventListener } from "@vueuse/core";
import { computed, onBeforeUnmount, ref, watch } from "vue";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { angleOf, type Aim } from "../view";
import type { OwnHero } from "./hero";
import { useKeyboardMouse } from "./keyboardMouse";
import { tiltOf, useTouchSticks } from "./touchSticks";
import VirtualJoystick from "./VirtualJoystick.vue";

const props = defineProps<{ hero: OwnHero; playing: boolean; angleTo: (clientX: number, clientY: number) => number }>();
const emit = defineEmits<{ menu: [] }>();
const { hero } = props;

const keyboardMouse = useKeyboardMouse({
  hero,
  playing: () => props.playing,
  angleTo: props.angleTo,
  openMenu: () => emit("menu"),
});
const sticks = useTouchSticks(hero);
const move = computed(() => sticks.move.value ?? keyboardMouse.move.value);
watch(move, hero.steer, { flush: "sync" });

function releaseAll() {
  keyboardMouse.releaseAll();
  sticks.releaseAll();
}
useEventListener(["blur", "pagehide"], releaseAll);
useEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && releaseAll());
watch(() => props.playing, releaseAll);
onBeforeUnmount(releaseAll);

const charged = computed(() => hero.charge.value >= 1);
const aimed = ref<Partial<Aim>>({});

/** Returns the current aim. Call it in each animation frame, since the hero moves under a cursor that rests. */
function aim() {
  const now = sticks.aim() ?? keyboardMouse.aim();
  [aimed.value.kind, aimed.value.angle] = [now?.kind, now?.angle];
  return now?.kind === "super" && !charged.value ? undefined : now;
}
defineExpose({ aim });

const walking = computed(
  () => sticks.touches.get("walk") ?? { tilt: move.value.some(Boolean) ? tiltOf(angleOf(...move.value)) : undefined },
);
const aimTilt = (kind: Aim["kind"]) =>
  sticks.touches.get(kind)?.tilt ?? (aimed.value.kind === kind ? tiltOf(aimed.value.angle ?? 0) : undefined);
</script>

<template>
  <div class="input-layer" @mousedown="keyboardMouse.press">
    <div class="half" @pointerdown="sticks.press('walk', $event)" />
    <div class="half" @pointerdown="sticks.press('attack', $event)" />
    <VirtualJoystick class="walk" :tilt="walking.tilt" :centre="sticks.touches.get('walk')?.centre">
      <AppIcon name="move" />
    </VirtualJoystick>
    <VirtualJoystick class="attack" :tilt="aimTilt('attack')" :centre="sticks.touches.get('attack')?.centre">
      <AppIcon name="sight" />
    </VirtualJoystick>
    <VirtualJoystick
      class="super"
      :class="{ charged }"
      :style="{ '--charge': `${hero.charge.value}turn` }"
      :tilt="aimTilt('super')"
      @pointerdown="sticks.press('super', $event)"
    >
      <AppIcon name="bolt" />
    </VirtualJoystick>
  </div>
</template>

<style scoped>
.input-layer {
  --stick: clamp(96px, 16vmin, 120px);
  --inset: calc(var(--stick) / 2 + 4vmin);
  position: absolute;
  inset: 0;
  display: flex;
  cursor: crosshair;
  touch-action: none;
}
.half {
  flex: 1;
}
.walk,
.attack {
  --size: var(--stick);
  top: calc(100% - var(--inset) - 10px);
  pointer-events: none;
}
.walk {
  --colour: #3d86f0;
  left: var(--inset);
}
.attack {
  --colour: #ee4d5c;
  left: calc(100% - var(--inset));
}
.input-layer .super {
  --size: calc(var(--stick) * 0.7);
  --knob: 76%;
  --colour: #3b4578;
  top: calc(100% - var(--inset) + var(--stick) * 0.1);
  left: calc(100% - var(--inset) - var(--stick) * 1.05);
  background: conic-gradient(var(--action) var(--charge), #10152b88 0) padding-box;
  opacity: 0.85;
}
.input-layer .charged {
  --colour: #f59e0b;
  border-color: #ffffff;
  opacity: 1;
  box-shadow: 0 0 18px 4px var(--action);
}
@media (orientation: portrait) {
  .input-layer .super {
    top: calc(100% - var(--inset) - var(--stick) * 1.15);
    left: calc(100% - var(--inset));
  }
}
</style>

<script setup lang="ts">
/** The layer over the board that takes keyboard, mouse and touch input, and shows the joysticks. */
import { useEventListener } from "@vueuse/core";
import { computed, onBeforeUnmount, ref, watch } from "vue";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { angleOf, type Aim } from "../view";
import { useDesk } from "./desk";
import type { OwnHero } from "./hero";
import { tiltOf, useThumbs } from "./thumbs";
import ThumbStick from "./ThumbStick.vue";

const props = defineProps<{ hero: OwnHero; playing: boolean; angleTo: (clientX: number, clientY: number) => number }>();
const emit = defineEmits<{ menu: [] }>();
const { hero } = props;

const desk = useDesk({ hero, playing: () => props.playing, angleTo: props.angleTo, openMenu: () => emit("menu") });
const thumbs = useThumbs(hero);
const move = computed(() => thumbs.move.value ?? desk.move.value);
watch(move, hero.steer, { flush: "sync" });

function letGo() {
  desk.letGo();
  thumbs.letGo();
}
useEventListener(["blur", "pagehide"], letGo);
useEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && letGo());
watch(() => props.playing, letGo);
onBeforeUnmount(letGo);

const charged = computed(() => hero.charge.value >= 1);
const aimed = ref<Partial<Aim>>({});

/** Returns the current aim. Call it in each animation frame, since the hero moves under a cursor that rests. */
function aim() {
  const now = thumbs.aim() ?? desk.aim();
  [aimed.value.kind, aimed.value.angle] = [now?.kind, now?.angle];
  return now?.kind === "super" && !charged.value ? undefined : now;
}
defineExpose({ aim });

const walking = computed(
  () => thumbs.grips.get("walk") ?? { tilt: move.value.some(Boolean) ? tiltOf(angleOf(...move.value)) : undefined },
);
const aimTilt = (kind: Aim["kind"]) =>
  thumbs.grips.get(kind)?.tilt ?? (aimed.value.kind === kind ? tiltOf(aimed.value.angle ?? 0) : undefined);
</script>

<template>
  <div class="hands" @mousedown="desk.press">
    <div class="half" @pointerdown="thumbs.press('walk', $event)" />
    <div class="half" @pointerdown="thumbs.press('attack', $event)" />
    <ThumbStick class="walk" :tilt="walking.tilt" :centre="thumbs.grips.get('walk')?.centre">
      <AppIcon name="move" />
    </ThumbStick>
    <ThumbStick class="attack" :tilt="aimTilt('attack')" :centre="thumbs.grips.get('attack')?.centre">
      <AppIcon name="sight" />
    </ThumbStick>
    <ThumbStick
      class="super"
      :class="{ charged }"
      :style="{ '--charge': `${hero.charge.value}turn` }"
      :tilt="aimTilt('super')"
      @pointerdown="thumbs.press('super', $event)"
    >
      <AppIcon name="bolt" />
    </ThumbStick>
  </div>
</template>

<style scoped>
.hands {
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
.hands .super {
  --size: calc(var(--stick) * 0.7);
  --knob: 76%;
  --colour: #3b4578;
  top: calc(100% - var(--inset) + var(--stick) * 0.1);
  left: calc(100% - var(--inset) - var(--stick) * 1.05);
  background: conic-gradient(var(--action) var(--charge), #10152b88 0) padding-box;
  opacity: 0.85;
}
.hands .charged {
  --colour: #f59e0b;
  border-color: #ffffff;
  opacity: 1;
  box-shadow: 0 0 18px 4px var(--action);
}
@media (orientation: portrait) {
  .hands .super {
    top: calc(100% - var(--inset) - var(--stick) * 1.15);
    left: calc(100% - var(--inset));
  }
}
</style>

<script setup lang="ts">
/** The arena for players, spectators and replays, with the minimap, status and camera controls. */
import { useDevicePixelRatio, useElementSize, usePreferredReducedMotion, useRafFn } from "@vueuse/core";
import { computed, useTemplateRef, watch } from "vue";
import type { BoardProps } from "../interface";
import BoardStatus from "./paint/BoardStatus.vue";
import CameraSwitch from "./paint/CameraSwitch.vue";
import { useCameraTarget } from "./paint/cameraTarget";
import { shorten } from "./paint/labels";
import { msg } from "./paint/messages";
import { Renderer } from "./paint/renderer";
import { MAX_PIXEL_RATIO } from "./paint/viewport";
import type { Aim, PredictedHero, RoyaleScene, RoyaleView } from "./view";

/** How long drawing goes on after the last change. Every effect has ended by then, so the loop can pause. */
const SETTLING_MS = 1500;

const props = defineProps<
  BoardProps & {
    /** Whether the board takes its parent's height, rather than keeping the game's aspect ratio. */
    fill?: boolean;
    /** The predicted hero and the aim. Both are called once in every animation frame, just before it is drawn. */
    own?: () => PredictedHero | undefined;
    aim?: () => Aim | undefined;
  }
>();
const canvas = useTemplateRef("canvas");
const minimap = useTemplateRef("minimap");
const { width, height } = useElementSize(canvas);
const { pixelRatio } = useDevicePixelRatio();
const motion = usePreferredReducedMotion();

const arena = computed(() => props.scene as RoyaleScene);
const current = computed(() => props.view as RoyaleView);
const ownSeat = computed(() => props.seat ?? undefined);
const shortNames = computed(() =>
  arena.value.characters.map((_, seat) => shorten(props.names?.[seat] ?? msg("seat", { number: seat + 1 }))),
);
const { followed, whole, playing, framing, cycle } = useCameraTarget(
  () => current.value,
  () => props.step,
  () => props.seat,
);

let renderer: Renderer | undefined;
let changedAt = 0;

function draw() {
  const now = performance.now();
  const [own, aim] = [props.own?.(), props.aim?.()];
  if (width.value && height.value)
    renderer?.draw(now, {
      pixelRatio: Math.min(MAX_PIXEL_RATIO, pixelRatio.value),
      stepMs: props.glideMs,
      live: props.live || !!props.own,
      reducedMotion: motion.value === "reduce",
      framing: framing.value,
      followed: followed.value,
      seat: ownSeat.value,
      names: shortNames.value,
      own,
      aim,
    });
  if (!props.own && !props.aim && now - changedAt > SETTLING_MS) frames.pause();
}

const frames = useRafFn(draw);

function wake() {
  changedAt = performance.now();
  frames.resume();
}

watch([arena, canvas, current, () => props.step], ([scene, surface, view, step], [sceneBefore]) => {
  if (renderer && scene === sceneBefore) renderer.show(step, view);
  else if (surface && minimap.value) renderer = new Renderer(surface, minimap.value, scene, step, view);
  wake();
});
watch([width, height, pixelRatio], () => {
  if (!canvas.value) return;
  const ratio = Math.min(MAX_PIXEL_RATIO, pixelRatio.value);
  canvas.value.width = Math.round(width.value * ratio);
  canvas.value.height = Math.round(height.value * ratio);
  wake();
  // Resizing has cleared the canvas, so draw now or it would blink.
  draw();
});
watch([followed, framing, shortNames, () => props.own, () => props.aim], wake);

defineExpose({ angleTo: (clientX: number, clientY: number) => renderer?.angleTo(clientX, clientY) ?? 0 });
</script>

<template>
  <div class="arena" :class="{ fill }">
    <canvas ref="canvas" class="picture" role="img" :aria-label="msg('board')" />
    <div class="corner">
      <canvas v-show="framing !== 'whole'" ref="minimap" class="minimap" aria-hidden="true" />
      <BoardStatus :view="current" :step :names="shortNames" :seat="ownSeat" />
    </div>
    <CameraSwitch v-if="!playing" v-model="whole" :name="shortNames[followed ?? -1]" @cycle="cycle" />
  </div>
</template>

<style scoped>
.arena {
  position: relative;
  container-type: size;
  width: 100%;
  aspect-ratio: 5 / 4;
  overflow: hidden;
  user-select: none;
}
.fill {
  height: 100%;
  aspect-ratio: auto;
}
.arena > * {
  font-size: clamp(11px, 2.1cqmin, 15px);
}
.picture {
  position: absolute;
  width: 100%;
  height: 100%;
}
.corner {
  position: absolute;
  top: 8px;
  left: 8px;
  display: grid;
  justify-items: start;
  gap: 4px;
  max-width: 70%;
  pointer-events: none;
}
.fill .corner {
  margin: env(safe-area-inset-top) 0 0 env(safe-area-inset-left);
}
.minimap {
  width: clamp(64px, 22cqmin, 150px);
  border: 2px solid var(--board-ink);
  border-radius: 8px;
  opacity: 0.9;
}
/* Under a minimap, the kill feed would cover the middle of so small a board. */
@container (width < 480px) and (height < 400px) {
  .minimap {
    display: none;
  }
}
</style>

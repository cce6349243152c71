<script setup lang="ts">
/** The snake board, which animates each step. */
import { useDevicePixelRatio, useElementSize, usePreferredReducedMotion, useRafFn } from "@vueuse/core";
import { computed, useTemplateRef, watch } from "vue";
import { theme } from "@/shared/style/theme";
import type { BoardProps } from "../interface";
import { msg } from "./messages";
import { createRenderer } from "./renderer";
import type { SnakeScene, SnakeView } from "./view";

const props = defineProps<BoardProps>();
const canvas = useTemplateRef("canvas");
const { width } = useElementSize(canvas);
const { pixelRatio } = useDevicePixelRatio();
const motion = usePreferredReducedMotion();
const tag = computed(() => (props.step === 0 ? msg("you") : undefined));

let render: ReturnType<typeof createRenderer> | undefined;
let glide: { before: SnakeView; since: number } | undefined;

function draw() {
  const progress = glide ? Math.min(1, (performance.now() - glide.since) / props.glideMs) : 1;
  const pending = typeof props.pending === "number" ? props.pending : undefined;
  render?.({
    view: props.view as SnakeView,
    before: glide?.before,
    progress,
    seat: props.seat,
    pending,
    tag: tag.value,
  });
  // Stop the loop once the animation has ended.
  if (progress === 1) frames.pause();
}

const frames = useRafFn(draw);

watch([() => props.scene, width, pixelRatio, theme], () => {
  if (!canvas.value) return;
  render = createRenderer(canvas.value, props.scene as SnakeScene, width.value * pixelRatio.value);
  draw();
});

watch([() => props.view, () => props.step], ([, step], [before, stepBefore]) => {
  const glides = step === stepBefore + 1 && props.glideMs > 0 && motion.value !== "reduce";
  glide = glides ? { before: before as SnakeView, since: performance.now() } : undefined;
  frames.resume();
});

watch([() => props.pending, () => props.seat, tag], frames.resume);
</script>

<template>
  <div class="board">
    <canvas ref="canvas" role="img" :aria-label="msg('board')" />
    <slot />
  </div>
</template>

<style scoped>
.board {
  position: relative;
  border: 6px solid transparent;
}
canvas {
  display: block;
  width: 100%;
  aspect-ratio: 14 / 13;
}
</style>

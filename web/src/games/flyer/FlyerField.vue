<script setup lang="ts">
/** The canvas and the score. The parent calls `draw` with each frame. */
import { useDevicePixelRatio, useElementSize, usePreferredReducedMotion } from "@vueuse/core";
import { useTemplateRef, watch } from "vue";
import { theme } from "@/shared/style/theme";
import type { Frame } from "./frame";
import { msg } from "./messages";
import { paletteOf } from "./palette";
import { createRenderer } from "./renderer";

defineProps<{ score: number }>();
const canvas = useTemplateRef("canvas");
const { width } = useElementSize(canvas);
const { pixelRatio } = useDevicePixelRatio();
const motion = usePreferredReducedMotion();

let render: ReturnType<typeof createRenderer> | undefined;
let shown: Frame | undefined;

function draw(frame: Frame) {
  // Skip the redraw when nothing has changed.
  const fingerprint = ({ gaps, ...rest }: Frame) => JSON.stringify(rest) + gaps.slice(0, 3);
  if (!shown || fingerprint(shown) !== fingerprint(frame)) render?.(frame);
  shown = frame;
}

watch([width, pixelRatio, theme, motion], () => {
  if (!canvas.value) return;
  const reducedMotion = motion.value === "reduce";
  render = createRenderer(canvas.value, paletteOf(theme.value.shade), width.value * pixelRatio.value, reducedMotion);
  if (shown) render(shown);
});

defineExpose({ draw });
</script>

<template>
  <div class="flyer-field">
    <canvas ref="canvas" role="img" :aria-label="msg('field')" />
    <p class="score tabular-nums" data-testid="score">
      <span class="sr-only">{{ msg("score") }}</span>
      <strong :key="score">{{ score }}</strong>
    </p>
    <slot />
  </div>
</template>

<style scoped>
.flyer-field {
  position: relative;
  container-type: inline-size;
  margin: 6px;
  overflow: hidden;
  border-radius: var(--radius-small);
  color: var(--on-bar);
}
canvas {
  display: block;
  width: 100%;
  aspect-ratio: 1;
}
.score {
  position: absolute;
  top: 2.5cqw;
  left: 2.5cqw;
  min-width: 1.4em;
  padding: 0 0.3em;
  border-radius: 0.35em;
  background: var(--scrim);
  font-size: 8cqw;
  line-height: 1.3;
  text-align: center;
}
strong {
  display: block;
  font-weight: 800;
  animation: point 0.3s ease-out;
}
@keyframes point {
  from {
    color: var(--action);
    scale: 1.35;
  }
}
</style>

<script setup lang="ts">
/** A square canvas that repaints a drawing at the size it is given. */
import { useDevicePixelRatio, useElementSize } from "@vueuse/core";
import { useTemplateRef, watchEffect } from "vue";
import { penOn, type Box, type Drawing } from "./sprite";

const props = defineProps<{ box: Box; draw: Drawing }>();
const canvas = useTemplateRef("canvas");
const { width } = useElementSize(canvas);
const { pixelRatio } = useDevicePixelRatio();
/** The limit on the canvas's width. Without a size from its parent, a canvas would grow with its own pixels. */
const MAX_PIXELS = 512;

watchEffect(() => {
  const pixels = Math.min(MAX_PIXELS, width.value * Math.max(2, pixelRatio.value));
  if (canvas.value && pixels) props.draw(penOn(canvas.value, props.box, pixels / props.box[2]));
});
</script>

<template>
  <canvas ref="canvas" width="48" height="48" aria-hidden="true" />
</template>

<style scoped>
:where(canvas) {
  display: block;
  width: 100%;
  aspect-ratio: 1;
}
</style>

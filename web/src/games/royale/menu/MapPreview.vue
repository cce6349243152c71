<script setup lang="ts">
/** A thumbnail of a map. */
import { useTemplateRef, watchPostEffect } from "vue";
import { paintMapPreview } from "../paint";

const { map, rows } = defineProps<{ map: string; rows: string[] }>();
const canvas = useTemplateRef("canvas");
watchPostEffect(() => canvas.value && paintMapPreview(canvas.value, rows, map));
</script>

<template>
  <canvas ref="canvas" />
</template>

<style scoped>
canvas {
  width: 100%;
  height: 100%;
}
</style>

<script setup lang="ts">
import { useRafFn } from "@vueuse/core";
import { useTemplateRef } from "vue";
import type { BoardProps } from "../interface";
import { paintMapPreview } from "./paint";
import { say } from "./paint/words";
import { angleOf, heroOf, type Aim, type Own, type RoyaleScene, type RoyaleView } from "./view";

const props = defineProps<BoardProps & { fill?: boolean; own?: () => Own | undefined; aim?: () => Aim | undefined }>();
const canvas = useTemplateRef("canvas");
let me: Own | undefined;

useRafFn(() => {
  const [scene, view] = [props.scene as RoyaleScene, props.view as RoyaleView];
  me = props.own?.() ?? heroOf(view, props.seat);
  props.aim?.();
  if (!canvas.value) return;
  paintMapPreview(canvas.value, scene.tiles);
  const context = canvas.value.getContext("2d")!;
  for (const [seat, x, y] of view.heroes) {
    const at = seat === props.seat && me ? me : { x, y };
    context.fillStyle = seat === props.seat ? "blue" : "red";
    context.fillRect(at.x / 37.5 - 4, at.y / 37.5 - 4, 8, 8);
  }
});

function angleTo(clientX: number, clientY: number) {
  const box = canvas.value?.getBoundingClientRect();
  if (!box || !me) return 0;
  return angleOf(((clientX - box.x) / box.width) * 15000 - me.x, ((clientY - box.y) / box.height) * 12000 - me.y);
}
defineExpose({ angleTo });
</script>

<template>
  <canvas
    ref="canvas"
    role="img"
    :aria-label="say('board')"
    :style="{ width: '100%', height: fill ? '100%' : 'auto', display: 'block' }"
  />
</template>

<script setup lang="ts">
/** The battlefield, with the unit counts above it and the winner's banner. */
import { useDevicePixelRatio, useElementSize, usePreferredReducedMotion, useRafFn } from "@vueuse/core";
import { computed, useTemplateRef, watch } from "vue";
import { theme } from "@/shared/style/theme";
import BesideBoard from "../BesideBoard.vue";
import type { BoardProps } from "../interface";
import ArmyCount from "./ArmyCount.vue";
import { msg } from "./messages";
import { createRenderer } from "./renderer";
import { countLiving, type FormationScene, type FormationView } from "./view";
import { WalkAnimator } from "./walkAnimator";
import WinnerBanner from "./WinnerBanner.vue";

/** The most steps that are animated as one move. A fast replay or a busy machine may skip a few. */
const MAX_GLIDE_STEPS = 6;

const props = defineProps<BoardProps>();
const field = computed(() => props.scene as FormationScene);
const battle = computed(() => props.view as FormationView);
const canvas = useTemplateRef("canvas");
const { width } = useElementSize(canvas);
const { pixelRatio } = useDevicePixelRatio();
const motion = usePreferredReducedMotion();

const animator = new WalkAnimator();
let render: ReturnType<typeof createRenderer> | undefined;
let steppedAt = -Infinity;
let drawnAt = 0;

function draw() {
  const [now, tickMs] = [performance.now(), Math.max(1, props.glideMs)];
  const moving = animator.advance(field.value, battle.value, (now - drawnAt) / tickMs);
  const progress = Math.min(1, (now - steppedAt) / tickMs);
  drawnAt = now;
  render?.({ view: battle.value, walkers: animator.walkers, progress, reducedMotion: motion.value === "reduce" });
  if (!moving && progress === 1) frames.pause();
}

const frames = useRafFn(draw);

watch([field, width, pixelRatio, theme], () => {
  if (!canvas.value) return;
  render = createRenderer(canvas.value, field.value, width.value * pixelRatio.value, theme.value.shade === "dark");
  draw();
});

watch([battle, () => props.step], ([, step], [, before]) => {
  const glides = step > before && step <= before + MAX_GLIDE_STEPS && props.glideMs > 0 && motion.value !== "reduce";
  if (!glides) animator.reset();
  steppedAt = glides ? performance.now() : -Infinity;
  if (!frames.isActive.value) drawnAt = performance.now();
  frames.resume();
});
</script>

<template>
  <div class="board">
    <BesideBoard place="status">
      <div class="bar">
        <div class="stats">
          <ArmyCount :scene="field" :view="battle" army="left" />
          <ArmyCount :scene="field" :view="battle" army="right" />
        </div>
        <slot />
      </div>
    </BesideBoard>
    <div class="ground">
      <canvas ref="canvas" role="img" :aria-label="msg('board')" />
      <div role="status">
        <WinnerBanner
          v-if="battle.winner"
          :winner="battle.winner"
          :survivors="countLiving(field, battle, battle.winner)"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.board {
  container-type: inline-size;
}
.bar {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 6px;
  min-height: 54px;
  padding: 0 6px 0 12px;
}
.beside-status .bar {
  min-height: 0;
  padding: 8px 0 0;
}
.stats {
  display: flex;
  gap: 7px;
}
.stats:only-child {
  margin-inline: auto;
}
.stats > :last-child {
  padding-left: 7px;
  border-left: 2px solid var(--bar-raised);
}
.ground {
  position: relative;
}
canvas {
  display: block;
  width: 100%;
  aspect-ratio: 4 / 3;
}
</style>

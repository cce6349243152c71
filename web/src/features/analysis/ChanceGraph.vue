<script setup lang="ts">
/** The graph of who stood better, with each side's mistakes along its edge. It also seeks. */
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import type { Playback } from "@/features/replay/playback";
import { winnerOf } from "@/shared/live/results";
import { spacedOut } from "./graphMarks";
import { msg } from "./messages";
import MistakeGlyph from "./MistakeGlyph.vue";
import type { Review } from "./review";
import { percent } from "./verdict";

/** The width of a mistake's sign, with its outline. */
const MARK_PIXELS = 21;

const { review, playback } = defineProps<{ review: Review; playback: Playback }>();
const { SeatMark } = review.client;
const { lastStep } = playback;
const winner = winnerOf(review.replay.record.result);
const graph = useTemplateRef("graph");

/** Seat 0's chance in each frame that has been rated. The last frame's is the result. */
const points = computed(() => [
  ...review.steps.flatMap((rated) => {
    if (!rated) return [];
    const drawn = rated.seats.every((choice) => !choice || choice.best.proof === "draw");
    return { frame: rated.step - 1, chance: rated.chance, proven: drawn || rated.winner !== null };
  }),
  { frame: lastStep, chance: winner === undefined ? 0.5 : 1 - winner, proven: true },
]);
const x = (frame: number) => `${(100 * frame) / lastStep}%`;
const curve = computed(() => points.value.map(({ frame, chance }) => `${frame},${1 - chance}`).join(" "));
const area = computed(() => `${points.value[0]?.frame},0.5 ${curve.value} ${lastStep},0.5`);

/** The runs of frames that have the same proven result. */
const provenRuns = computed(() => {
  const runs: { from: number; to: number; chance: number }[] = [];
  for (const { frame, chance } of points.value.slice(0, -1).filter((point) => point.proven)) {
    const run = runs.at(-1);
    if (run?.to === frame && run.chance === chance) run.to++;
    else runs.push({ from: frame, to: frame + 1, chance });
  }
  return runs;
});

const { width } = useElementSize(graph);
const marked = computed(() => spacedOut(review.mistakes, review.decisive, (MARK_PIXELS * lastStep) / width.value));

/** Say how a seat stands in the frame that is shown. */
function standing(seat: number) {
  const point = points.value.find(({ frame }) => frame === playback.step);
  if (!point) return "";
  const first = percent({ chance: point.chance, proof: null });
  const chance = seat ? 100 - first : first;
  if (!point.proven) return msg("chance", { chance });
  return msg(
    `${point.frame === lastStep ? "result" : "proof"}.${chance === 50 ? "draw" : chance > 50 ? "win" : "loss"}`,
  );
}

function drag({ pointerId, clientX }: PointerEvent) {
  if (!graph.value?.hasPointerCapture(pointerId)) return;
  playback.seek(Math.round(((clientX - graph.value.getBoundingClientRect().left) / width.value) * lastStep));
}

function press(event: PointerEvent) {
  // A mark is wider than a step, and stands for its own.
  const { step } = (event.target as HTMLElement).dataset;
  if (step) return playback.seek(Number(step));
  graph.value?.setPointerCapture(event.pointerId);
  drag(event);
}
</script>

<template>
  <div class="chances small">
    <p v-for="(name, seat) in review.names" :key="seat" :class="{ below: seat }">
      <SeatMark :seat />
      <span class="truncate">{{ name }}</span>
      <span class="standing muted tabular-nums">{{ standing(seat) }}</span>
    </p>
    <!-- The playback bar's keys work everywhere, and so here too. -->
    <div
      ref="graph"
      class="graph"
      role="slider"
      tabindex="0"
      :aria-label="msg('graph')"
      aria-valuemin="0"
      :aria-valuemax="lastStep"
      :aria-valuenow="playback.step"
      :aria-valuetext="msg('standing', { step: playback.step, name: review.names[0], standing: standing(0) })"
      @pointerdown.left="press"
      @pointermove="drag"
    >
      <div class="plot">
        <svg :viewBox="`0 0 ${lastStep} 1`" preserveAspectRatio="none">
          <polygon :points="area" />
          <path :d="`M0 .5H${lastStep}`" />
          <polyline :points="curve" />
        </svg>
        <div
          v-for="{ from, to, chance } in provenRuns"
          :key="from"
          class="proven"
          :class="{ lower: chance === 0, level: chance === 0.5 }"
          :style="{ left: x(from), width: x(to - from) }"
        />
        <div
          v-for="{ step, seat } in review.mistakes"
          :key="`${step} ${seat}`"
          class="tick"
          :class="{ bottom: seat }"
          :style="{ left: x(step) }"
        />
        <div class="cursor" :style="{ left: x(playback.step) }" />
      </div>
      <MistakeGlyph
        v-for="move in marked"
        :key="`${move.step} ${move.seat}`"
        class="mark"
        :class="{ lower: move.seat, decisive: move === review.decisive }"
        :mistake="move.choice.mistake"
        :data-step="move.step"
        :title="review.describe(move)"
        :style="{ left: x(move.step) }"
      />
    </div>
    <p class="key muted">
      <span class="swatch estimated" />
      {{ msg("estimate") }}
      <span class="swatch proven" />
      {{ msg("proven") }}
    </p>
  </div>
</template>

<style scoped>
.chances {
  --estimated: color-mix(in srgb, var(--accent) 24%, transparent);
  display: flex;
  flex-direction: column;
}
p {
  display: flex;
  align-items: center;
  gap: 6px;
}
.below,
.key {
  order: 1;
}
.standing {
  margin-left: auto;
  white-space: nowrap;
}
.graph {
  position: relative;
  margin-inline: 8px;
  padding-block: 20px;
  cursor: pointer;
  touch-action: pan-y;
  user-select: none;
}
.plot {
  position: relative;
  height: 76px;
  background: var(--sunken);
}
.plot svg {
  display: block;
  width: 100%;
  height: 100%;
  overflow: visible;
  fill: none;
}
.plot svg * {
  vector-effect: non-scaling-stroke;
}
polygon {
  fill: var(--estimated);
}
.plot path {
  stroke: var(--line-strong);
}
polyline {
  stroke: var(--accent);
  stroke-width: 1.5;
  stroke-linejoin: round;
}
.proven {
  background: repeating-linear-gradient(135deg, var(--accent) 0 3px, var(--surface) 3px 4.5px);
}
.plot .proven {
  position: absolute;
  inset-block: 0 50%;
}
.plot .lower {
  inset-block: 50% 0;
}
.plot .level {
  inset-block: 44%;
}
.cursor {
  position: absolute;
  inset-block: -2px;
  width: 2px;
  background: var(--ink);
  translate: -1px;
}
/* Every mistake has a tick, also one whose sign has no room. */
.tick {
  position: absolute;
  top: 0;
  width: 2px;
  height: 6px;
  background: var(--bad);
  translate: -1px;
}
.tick.bottom {
  top: auto;
  bottom: 0;
}
.mark {
  position: absolute;
  top: 1px;
  translate: -50%;
}
.mark.lower {
  top: auto;
  bottom: 1px;
}
.graph .decisive {
  outline: 2px solid var(--ink);
}
.key {
  justify-content: end;
  font-size: 0.75rem;
}
.swatch {
  width: 16px;
  height: 10px;
  margin-left: 6px;
}
.estimated {
  background: var(--estimated);
}
</style>

<script setup lang="ts">
/** The flyer board for spectators and replays. It animates the ticks of each input report. */
import { useRafFn } from "@vueuse/core";
import { ref, useTemplateRef, watch } from "vue";
import type { BoardProps } from "../interface";
import FlyerField from "./FlyerField.vue";
import { FEATHER_TICKS, poseBetween } from "./frame";
import { crashed, simulate, REPORT_TICKS, type Flight, type Gaps } from "./physics";

/** The most ticks that playback may lag before it speeds up. Some lag smooths over uneven frames. */
const MAX_TICKS_BEHIND = 1.6 * REPORT_TICKS;

const props = defineProps<BoardProps>();
const field = useTemplateRef("field");
const score = ref(0);

/** The flight state on the screen, followed by those still to show. */
let path: Flight[] = [];
let fraction = 0;
let tickMs = 0;
let sinceCrash = Infinity;
let drawnAt: number | undefined;

const frames = useRafFn(({ timestamp }) => {
  const behind = path.filter(({ cause }) => !cause).length;
  const ticks = tickMs && ((timestamp - (drawnAt ?? timestamp)) / tickMs) * Math.max(1, behind / MAX_TICKS_BEHIND);
  drawnAt = timestamp;
  for (fraction += ticks; fraction >= 1 && path.length > 1; fraction--) path.shift();
  const [from, to] = path;
  if (!from) return;
  if (!to) fraction = 0;
  if (crashed(from)) sinceCrash += ticks;
  score.value = from.score;
  field.value?.draw({
    gaps: props.scene.gaps as Gaps,
    bird: poseBetween(from, to ?? from, fraction),
    sinceCrash: crashed(from) && sinceCrash < FEATHER_TICKS ? sinceCrash : undefined,
  });
  if (!to && !(crashed(from) && sinceCrash < FEATHER_TICKS)) {
    frames.pause();
    drawnAt = undefined;
  }
});

watch(
  () => ({ view: props.view as Flight & { keys: string }, step: props.step }),
  ({ view, step }, before) => {
    // A hidden tab draws nothing, and need not show all that it missed.
    if (before?.step === step - 1 && props.glideMs > 0 && path.length < 8 * REPORT_TICKS) {
      path.push(...simulate(before.view, view.keys, props.scene.gaps as Gaps));
      if (!view.cause || !tickMs) tickMs = props.glideMs / REPORT_TICKS;
      sinceCrash = 0;
    } else [path, fraction, sinceCrash] = [[view], 0, Infinity];
    frames.resume();
  },
  { immediate: true },
);
</script>

<template>
  <FlyerField ref="field" :score />
</template>

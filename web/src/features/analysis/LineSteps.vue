<script setup lang="ts">
/** Plays one line on the board, with a replay's controls and a list of its steps. */
import { watchEffect } from "vue";
import { usePlayback } from "@/features/replay/playback";
import PlaybackBar from "@/features/replay/PlaybackBar.vue";
import type { Inputs } from "@/games/analysis";
import type { Frame } from "./engine";
import { msg } from "./messages";
import type { Review } from "./review";

/** The inputs and frames run from the start of the match, and the line leaves the match after `firstStep`. */
const { review, inputs, frames, firstStep } = defineProps<{
  review: Review;
  inputs: Inputs;
  frames: Frame[];
  firstStep: number;
}>();
const { analysis, SeatMark } = review.client;
const playback = usePlayback({ frames, pace_ms: review.replay.pace_ms }, review.client, undefined, firstStep);
// A line is new to the viewer, so a fast game shows it more slowly than the match.
if (playback.paceMs < 500) playback.setSpeed(0.5);

watchEffect(() => {
  const { step, playing, stepMs } = playback;
  const frame = frames[step];
  if (!frame) return;
  const position = { inputs: inputs.slice(0, step), view: frame.view, frame, next: inputs[step] };
  review.show({ ...position, resting: !playing, glideMs: stepMs, pause: () => playback.seek(step) });
});
</script>

<template>
  <PlaybackBar :playback compact />
  <div class="card field">
    <slot />
    <ol class="row small" :aria-label="msg('line.steps')">
      <li v-for="(actions, index) in inputs.slice(firstStep)" :key="index">
        <button :aria-current="playback.step === firstStep + index + 1" @click="playback.seek(firstStep + index + 1)">
          <strong class="tabular-nums">{{ firstStep + index + 1 }}</strong>
          <template v-for="(action, seat) in actions" :key="seat">
            <template v-if="action !== null">
              <SeatMark :seat />
              {{ analysis.nameMove(action) }}
            </template>
          </template>
        </button>
      </li>
    </ol>
  </div>
</template>

<style scoped>
ol {
  gap: 4px;
  max-height: 11em;
  overflow-y: auto;
}
button {
  display: flex;
  align-items: center;
  gap: 4px;
  min-height: 30px;
  padding: 0 8px;
  border: 1px solid transparent;
  border-radius: 8px;
  background: var(--sunken);
  outline-offset: -2px;
  cursor: pointer;
}
button[aria-current="true"] {
  border-color: var(--accent);
  background: var(--accent-soft);
}
button svg {
  height: 0.6em;
}
</style>

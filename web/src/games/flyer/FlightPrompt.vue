<script setup lang="ts">
/** The message over the field before take-off, during a pause and after a run. */
import type { GameLoop } from "./gameLoop";
import { raceStanding } from "./ghost";
import { msg } from "./messages";
import { falling } from "./physics";
import type { Run } from "./run";

defineProps<{ run: Run; phase: GameLoop["phase"]["value"] }>();
const HINTS = { ready: "start", paused: "resume", over: "again" } as const;
</script>

<template>
  <div role="status">
    <div v-if="phase !== 'flying' && !falling(run.flight)" class="prompt">
      <h2>
        {{
          run.flight.cause
            ? msg(`ending.${run.flight.cause}`)
            : msg(phase === "paused" ? "prompt.paused" : run.ghost ? "prompt.race" : "prompt.ready")
        }}
      </h2>
      <template v-if="phase === 'over'">
        <strong class="tabular-nums">{{ run.verdict?.result?.scores[0] ?? run.flight.score }}</strong>
        <p v-if="run.verdict?.players[0]?.points_change" class="best">{{ msg("verdict.best") }}</p>
        <p v-if="run.ghost" class="outcome">{{ msg(`verdict.${raceStanding(run.flight.score, run.ghost.score)}`) }}</p>
      </template>
      <p v-if="run.stalled">{{ msg("prompt.stalled") }}</p>
      <template v-else>
        <p class="keyboard-only">{{ msg(`prompt.${HINTS[phase]}`) }}</p>
        <p class="touch-only">{{ msg(`prompt.${HINTS[phase]}ByTouch`) }}</p>
        <p v-if="phase === 'paused'" class="limit">{{ msg("prompt.pauseLimit") }}</p>
      </template>
    </div>
  </div>
</template>

<style scoped>
.prompt {
  position: absolute;
  top: 46%;
  left: 50%;
  display: grid;
  justify-items: center;
  gap: 0.3em;
  width: 50%;
  padding: 1em 0.8em;
  border-radius: var(--radius);
  background: var(--scrim);
  font-size: max(0.85rem, 2.7cqw);
  line-height: 1.3;
  text-align: center;
  translate: -50% -50%;
}
h2 {
  font-size: 1.6em;
  font-weight: 800;
}
strong {
  color: var(--action);
  font-size: 3.6em;
  font-weight: 800;
  line-height: 1;
}
.best {
  padding: 0.1em 0.8em;
  border-radius: 99px;
  background: var(--action);
  color: var(--on-action);
  font-weight: 700;
}
.outcome {
  font-weight: 700;
}
.limit {
  font-size: 0.85em;
}
</style>

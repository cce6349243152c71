<script setup lang="ts">
/** How far a running tournament has got. */
import type { Schemas } from "@/shared/api/types";
import { duration } from "../time";
import { msg } from "./messages";

defineProps<{ progress: Schemas["Progress"]; inRounds: boolean }>();
</script>

<template>
  <div class="field">
    <p class="row spread small tabular-nums">
      <strong>{{ msg("played", { played: progress.games_played, total: progress.games_total }) }}</strong>
      <span v-if="inRounds">{{ msg("roundNow", progress) }}</span>
      <span v-if="progress.seconds_left" class="muted">
        {{ msg("left", { time: duration(progress.seconds_left, true) }) }}
      </span>
    </p>
    <progress :value="progress.games_played" :max="progress.games_total || 1" :aria-label="msg('progress')" />
  </div>
</template>

<style scoped>
progress {
  width: 100%;
  accent-color: var(--accent);
}
</style>

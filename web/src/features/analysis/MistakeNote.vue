<script setup lang="ts">
/** A mistake in words, with the buttons that show its lines. */
import type { Playback } from "@/features/replay/playback";
import { msg } from "./messages";
import MistakeGlyph from "./MistakeGlyph.vue";
import { linesOf, type JudgedMove, type Review } from "./review";

defineProps<{ review: Review; playback: Playback; move: JudgedMove }>();
</script>

<template>
  <div class="verdict field">
    <h3 class="row small muted">
      <MistakeGlyph :mistake="move.choice.mistake" />
      {{ move === review.decisive ? msg("decisive") : msg(`mistake.${move.choice.mistake ?? "inaccuracy"}`) }}
    </h3>
    <p>{{ review.describe(move) }}</p>
    <slot />
    <div class="row even small">
      <button
        v-for="rating in linesOf(move)"
        :key="rating"
        class="button"
        @click="review.open({ kind: 'line', move, rating })"
      >
        {{ msg(`show.${rating}`) }}
      </button>
    </div>
    <button class="link small" @click="playback.seek(move.step - 1)">{{ msg("before") }}</button>
  </div>
</template>

<style scoped>
.verdict {
  padding: 10px;
  border-radius: var(--radius-small);
  background: var(--sunken);
}
h3 {
  gap: 6px;
}
.link {
  align-self: start;
  min-height: 28px;
  color: var(--accent);
}
.even {
  margin-top: 4px;
}
</style>

<script setup lang="ts">
/** The analysis beside a replay: the graph, the mistakes, the decisive move and what the board shows. */
import { computed, nextTick, onMounted, useTemplateRef, watch } from "vue";
import type { Playback } from "@/features/replay/playback";
import { winnerOf } from "@/shared/live/results";
import AppIcon from "@/shared/ui/AppIcon.vue";
import BoardSwitches from "./BoardSwitches.vue";
import ChanceGraph from "./ChanceGraph.vue";
import EngineProblem from "./EngineProblem.vue";
import { msg } from "./messages";
import MistakeNote from "./MistakeNote.vue";
import PositionActions from "./PositionActions.vue";
import { preferences } from "./preferences";
import type { Review } from "./review";

const { review, playback, requested } = defineProps<{
  review: Review;
  playback: Playback;
  /** Whether the user came for the analysis, by a link to the decisive move. */
  requested: boolean;
}>();
const { analysis } = review.client;
const winner = winnerOf(review.replay.record.result);
const nameOf = (seat: number) => ({ name: review.names[seat] });

const previous = computed(() => review.mistakes.findLast(({ step }) => step < playback.step));
const next = computed(() => review.mistakes.find(({ step }) => step > playback.step));
/** The other mistakes just before and after the position. During playback they would only flash by. */
const here = computed(() =>
  review.mistakes.filter(
    (move) => !playback.playing && [0, 1].includes(move.step - playback.step) && move !== review.decisive,
  ),
);
const progress = computed(() => ({ done: review.steps.filter(Boolean).length, count: playback.lastStep }));
/** Whether the winner, though both sides move at once, had nothing left to guess after the decisive move. */
const noGuessing = computed(
  () => analysis.assumption && review.decisive && review.steps[review.decisive.step]?.winner === winner,
);

const panel = useTemplateRef("panel");
if (requested) {
  preferences.value.enabled = true;
  onMounted(() => panel.value?.scrollIntoView());
  // Go to the decisive move once it is known, unless the user has moved on by then.
  watch(
    [() => review.decisive, () => playback.step, () => review.variation],
    ([move]) => {
      if (!move) return;
      playback.seek(move.step);
      panel.value?.querySelector(".verdict.decisive")?.scrollIntoView({ block: "nearest" });
    },
    { once: true, flush: "post" },
  );
}

// The way back from a variation leads to where the user was, with the focus too.
let scrolled: { element: Element; top: number }[] = [];
watch(
  () => !!review.variation,
  async (away) => {
    // On a phone held sideways, the side column scrolls instead of the page.
    const scrollers = [document.documentElement, panel.value?.closest(".side") ?? []].flat();
    if (away) return (scrolled = scrollers.map((element) => ({ element, top: element.scrollTop })));
    await nextTick();
    panel.value?.focus({ preventScroll: true });
    for (const { element, top } of scrolled) element.scrollTo({ top });
  },
  { flush: "sync" },
);
</script>

<template>
  <section ref="panel" class="analysis card stack" tabindex="-1" :aria-label="msg('title')">
    <h2>
      <label class="row spread">
        {{ msg("title") }}
        <input v-model="preferences.enabled" type="checkbox" />
      </label>
    </h2>
    <p v-if="!review.enabled" class="muted small">{{ msg("off") }}</p>
    <EngineProblem v-else-if="review.error" :error="review.error" @retry="review.retry" />
    <template v-else>
      <ChanceGraph :review :playback />
      <div class="row spread small">
        <button
          class="button square"
          :aria-label="msg('previous')"
          :aria-disabled="!previous"
          @click="previous && playback.seek(previous.step)"
        >
          <AppIcon name="left" />
        </button>
        <span class="muted tabular-nums">
          {{ review.finished ? msg("mistakes", { count: review.mistakes.length }) : msg("progress", progress) }}
        </span>
        <button
          class="button square"
          :aria-label="msg('next')"
          :aria-disabled="!next"
          @click="next && playback.seek(next.step)"
        >
          <AppIcon name="right" />
        </button>
      </div>
      <div class="field" aria-live="polite">
        <MistakeNote v-for="move in here" :key="`${move.step} ${move.seat}`" :review :playback :move />
        <MistakeNote v-if="review.decisive" class="decisive" :review :playback :move="review.decisive">
          <p v-if="noGuessing && winner !== undefined" class="small">{{ msg("noGuessing", nameOf(winner)) }}</p>
        </MistakeNote>
        <p v-else-if="review.finished" class="note">
          {{ winner === undefined ? msg("drawn") : msg("blameless", nameOf(1 - winner)) }}
        </p>
        <p v-if="analysis.assumption" class="muted small">{{ analysis.assumption() }}</p>
      </div>
      <!-- A variation's panel has its own. -->
      <template v-if="!review.variation">
        <BoardSwitches :review />
        <PositionActions :review />
      </template>
    </template>
  </section>
</template>

<style scoped>
.analysis {
  gap: 8px;
  outline: none;
}
h2 input {
  width: 20px;
  height: 20px;
}
/* These stay focusable, or the keyboard would lose its place at the last mistake. */
[aria-disabled="true"] {
  opacity: 0.5;
}
</style>

<script setup lang="ts">
/** Shows what follows a mistake, or the better move, with a switch between the two. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import EngineProblem from "./EngineProblem.vue";
import LineSteps from "./LineSteps.vue";
import { msg } from "./messages";
import { linesOf, type JudgedMove, type Review } from "./review";

const { review, move, rating } = defineProps<{ review: Review; move: JudgedMove; rating: "played" | "best" }>();

// Both lines are loaded together, so that the switch is immediate.
const { state: lines } = useQuery({
  queryKey: ["analysis", review.id, "lines", move.step, move.seat],
  queryFn: ({ signal }) =>
    Promise.all(
      linesOf(move).map(async (name) => {
        const inputs = [...review.match.inputs.slice(0, move.step - 1), ...move.choice[name].line];
        return { name, inputs, frames: await review.engine.frames({ ...review.match, inputs }, signal) };
      }),
    ),
  staleTime: Infinity,
});
const line = computed(() => lines.data?.find(({ name }) => name === rating));
</script>

<template>
  <EngineProblem v-if="lines.error" :error="lines.error" @retry="lines.refetch" />
  <div class="row even small">
    <button
      v-for="name in linesOf(move)"
      :key="name"
      class="button"
      :aria-pressed="name === rating"
      @click="review.open({ kind: 'line', move, rating: name })"
    >
      {{ msg(`line.${name}`) }}
    </button>
  </div>
  <LineSteps v-if="line" :key="rating" :review :inputs="line.inputs" :frames="line.frames" :first-step="move.step - 1">
    <p>{{ review.describe(move) }}</p>
    <p class="muted small">
      {{ msg(move.choice[rating].proof ? "line.proven" : "line.estimated") }}
      {{ review.client.analysis.assumption?.() }}
    </p>
  </LineSteps>
</template>

<style scoped>
.button[aria-pressed="true"] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--surface);
}
</style>

<script setup lang="ts">
/** Tries a bot at one position, gives the engine's verdict on its move, and offers to keep the position. */
import { useQuery } from "@tanstack/vue-query";
import { computed, ref } from "vue";
import type { Choice, Engine } from "@/features/analysis/engine";
import EngineProblem from "@/features/analysis/EngineProblem.vue";
import { describeMistake } from "@/features/analysis/verdict";
import MoveTrial from "@/features/botLogs/MoveTrial.vue";
import { same, type Action, type GameAnalysis, type Inputs } from "@/games/analysis";
import type { Schemas } from "@/shared/api/types";
import { blamedMove, rightMoves } from "./judging";
import KeepButton from "./KeepButton.vue";
import { msg } from "./messages";

const props = defineProps<{
  botId: number;
  position: Schemas["GamePosition"];
  analysis: GameAnalysis;
  engine: Engine;
  /** The position before any of the inputs, as the engine reads it. */
  start: number[];
  /** The analysis of the match's own move here. */
  choice?: Choice | null;
}>();
const emit = defineEmits<{ started: [] }>();
const { inputs, seat } = props.position;
const kept = ref(false);

const { state: ratings } = useQuery({
  queryKey: ["trial-ratings", props.start, inputs, seat],
  queryFn: ({ signal }) => props.engine.ratings({ start: props.start, inputs: inputs as Inputs }, seat, signal),
  // Not for each position that a playing replay passes.
  enabled: false,
});
const right = computed(() => rightMoves(ratings.data ?? [], props.choice));

function started() {
  emit("started");
  if (!ratings.data) void ratings.refetch();
}

async function findRightMoves() {
  if (!ratings.data) await ratings.refetch({ throwOnError: true, cancelRefetch: false });
  return right.value;
}

function judge(action: Action) {
  const { analysis: game, choice } = props;
  const move = game.nameMove(action);
  if (!right.value.length) return { tone: "warn", text: msg("at.lost", { move }) };
  if (right.value.some((each) => same(each, action))) return { tone: "good", text: msg("at.right", { move }) };
  const step = inputs.length + 1;
  if (choice && same(blamedMove(choice), action)) return { tone: "bad", text: describeMistake({ game, step, choice }) };
  const [played, best] = [action, right.value[0]].map((wanted) =>
    ratings.data?.find((each) => same(each.action, wanted)),
  );
  if (played && best) return { tone: "bad", text: describeMistake({ game, step, choice: { played, best } }) };
  return { tone: "bad", text: msg("at.unlisted", { move, best: game.nameMove(right.value[0] ?? null) }) };
}
</script>

<template>
  <MoveTrial v-slot="{ trial: { action } }" :bot-id :position @started="started">
    <EngineProblem v-if="ratings.error" :error="ratings.error" @retry="ratings.refetch()" />
    <template v-else-if="action !== null">
      <p v-if="ratings.data" class="note" :class="judge(action as Action).tone">{{ judge(action as Action).text }}</p>
      <p v-else class="note">{{ msg("at.rating") }}</p>
    </template>
  </MoveTrial>
  <p v-if="kept" class="row spread small" role="status">
    <span class="badge good">{{ msg("kept") }}</span>
    <RouterLink :to="`/bots/${botId}?tab=positions`">{{ msg("at.open") }}</RouterLink>
  </p>
  <KeepButton v-else :bot-id :position :played="blamedMove(choice)" :find-right-moves @kept="kept = true" />
</template>

<style scoped>
a {
  color: var(--accent);
}
</style>

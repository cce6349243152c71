<script setup lang="ts">
/** Keeps a position as a bot's test, unless every move in it loses. */
import { ref } from "vue";
import type { Action } from "@/games/analysis";
import { useAttempt } from "@/shared/api/attempt";
import type { Schemas } from "@/shared/api/types";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { keepPosition } from "./kept";
import { msg } from "./messages";

const props = defineProps<{
  botId: number;
  position: Schemas["GamePosition"];
  /** The mistake that was played here, or null. */
  played: Action;
  findRightMoves: () => Promise<Action[]>;
}>();
const emit = defineEmits<{ kept: [] }>();
const { busy, problem, attempt } = useAttempt();
const allLost = ref(false);

async function keep() {
  const { botId, position, played } = props;
  const right_moves = await props.findRightMoves();
  allLost.value = !right_moves.length;
  if (allLost.value) return;
  await keepPosition(botId, { position, right_moves, played, note: "" });
  emit("kept");
}
</script>

<template>
  <p v-if="allLost" class="note warn" role="alert">{{ msg("allLost") }}</p>
  <button v-else class="button" :disabled="busy" @click="attempt(keep)">{{ msg("keep") }}</button>
  <ProblemNote :problem />
</template>

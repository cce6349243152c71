<script setup lang="ts">
/** A bot's worst mistakes in its recent losses. */
import { computed, ref } from "vue";
import { positionOf, useEngine } from "@/features/analysis/engine";
import EngineProblem from "@/features/analysis/EngineProblem.vue";
import { describeMistake } from "@/features/analysis/verdict";
import type { GameAnalysis } from "@/games/analysis";
import type { GameClient } from "@/games/interface";
import { describeFault, participantOf } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import LoadState from "@/shared/ui/LoadState.vue";
import { blamedMove, rightMoves } from "./judging";
import KeepButton from "./KeepButton.vue";
import { boardKey } from "./kept";
import { useRecentMistakes, type BotMistake } from "./losses";
import { msg } from "./messages";
import PositionRow from "./PositionRow.vue";

const SHOWN_AT_FIRST = 5;

const props = defineProps<{
  bot: Schemas["BotSummary"];
  game: GameClient;
  analysis: GameAnalysis;
  kept: Schemas["KeptPosition"][];
}>();
const { losses, mistakes, done, error, retry } = useRecentMistakes(
  props.bot,
  props.analysis,
  useEngine(props.bot.game),
);
/** A second engine, so that keeping a position does not wait for the other losses. */
const rater = useEngine(props.bot.game);
const showAll = ref(false);
const shown = computed(() => mistakes.value.slice(0, showAll.value ? undefined : SHOWN_AT_FIRST));
const keptKeys = computed(() => props.kept.map(boardKey));

function verdictOf({ step, choice, match, position }: BotMistake) {
  const fault = describeFault(match.players[position.seat]?.fault);
  return describeMistake({ game: props.analysis, step, choice, fault });
}

function originOf({ match: { players }, position: { seat } }: BotMistake) {
  const opponent = players[1 - seat];
  return msg("mistakes.version", {
    version: players[seat]?.bot?.version,
    name: opponent && participantOf(opponent).name,
  });
}

async function findRightMoves({ replay, step, position, choice }: BotMistake) {
  return rightMoves(await rater.ratings(positionOf(replay, props.analysis, step - 1), position.seat), choice);
}
</script>

<template>
  <section class="card field" aria-labelledby="worst-mistakes">
    <h2 id="worst-mistakes">{{ msg("mistakes.title") }}</h2>
    <LoadState v-slot="{ data: { length: count } }" :query="losses">
      <p class="muted small" role="status">
        <template v-if="!count">{{ msg("mistakes.noLosses") }}</template>
        <template v-else-if="done < count">{{ msg("mistakes.progress", { done, count }) }}</template>
        <template v-else-if="!mistakes.length && !error">{{ msg("mistakes.none") }}</template>
        <template v-else>{{ msg(count === 1 ? "mistakes.scopeOne" : "mistakes.scope", { count }) }}</template>
      </p>
      <EngineProblem v-if="error" :error @retry="retry" />
      <ol v-if="shown.length" class="divided">
        <PositionRow
          v-for="each in shown"
          :key="`${each.match.id} ${each.step}`"
          :game
          :scene="each.scene"
          :view="each.view"
          :position="each.position"
          :right="[each.choice.best.action]"
          :played="blamedMove(each.choice)"
        >
          <span v-if="each.decisive" class="badge bad">{{ msg("mistakes.decisive") }}</span>
          <p>{{ verdictOf(each) }}</p>
          <p class="muted">{{ originOf(each) }}</p>
          <template #below>
            <div class="row spread">
              <RouterLink :to="`/replay/${each.match.id}?step=${each.step - 1}`">
                {{ msg("mistakes.replay") }}
              </RouterLink>
              <span v-if="keptKeys.includes(boardKey(each))" class="badge good">{{ msg("kept") }}</span>
              <KeepButton
                v-else
                :bot-id="bot.id"
                :position="each.position"
                :played="blamedMove(each.choice)"
                :find-right-moves="() => findRightMoves(each)"
              />
            </div>
          </template>
        </PositionRow>
      </ol>
      <button v-if="shown.length < mistakes.length" class="button" @click="showAll = true">
        {{ msg("mistakes.all", { count: mistakes.length }) }}
      </button>
      <p v-if="shown.length && analysis.assumption" class="muted small">{{ analysis.assumption() }}</p>
    </LoadState>
  </section>
</template>

<style scoped>
a {
  color: var(--accent);
}
</style>

<script setup lang="ts">
/** The form that makes or changes a tournament: the few things that each one needs, and the rest folded away. */
import { computed, ref, useId, useTemplateRef, watch } from "vue";
import { cardOf } from "@/games/cards";
import { findGame, games, loadGames } from "@/games/catalog";
import { useAttempt } from "@/shared/api/attempt";
import type { Schemas } from "@/shared/api/types";
import ChoiceGroup from "@/shared/ui/ChoiceGroup.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import DeadlineField from "../DeadlineField.vue";
import { msg as shared } from "../messages";
import type { Tournament } from "../tournament";
import BotSettings from "./BotSettings.vue";
import EstimateField from "./EstimateField.vue";
import { msg } from "./messages";
import NumberField from "./NumberField.vue";
import { requestOf, usualBaselines, type Settings } from "./settings";

const FORMATS = ["round_robin", "swiss", "knockout"] as const;

const { start, existing, send } = defineProps<{
  start: Settings;
  /** How many are expected to enter. */
  entrants: number;
  existing?: Tournament;
  send: (request: Schemas["NewTournament"]) => Promise<unknown>;
}>();
const settings = ref({ ...start });
const { busy, problem, attempt } = useAttempt();
const id = useId();
const more = useTemplateRef("more");
loadGames().catch(console.warn);

const begun = computed(() => !!existing && existing.status !== "open");
const isStage = start.top !== undefined;
const gameChoices = computed(() =>
  games.value.filter((game) => game.takes_bots).map(({ name }) => ({ value: name, label: cardOf(name).title() })),
);
const formats = computed(() => FORMATS.map((value) => ({ value, label: shared(`format.${value}`) })));

// A bot plays one game, so the choices made for another do not carry over.
watch(
  () => settings.value.game,
  (game) => Object.assign(settings.value, { starter: null, baselines: usualBaselines(findGame(games.value, game)) }),
);

/** The browser cannot point at an invalid field that is folded away. */
const unfold = () => more.value?.setAttribute("open", "");
</script>

<template>
  <form class="card stack" @submit.prevent="attempt(() => send(requestOf(settings)))">
    <TextField v-model="settings.title" name="title" :label="msg('title')" maxlength="100" required :problem />
    <div class="field">
      <label class="label" :for="id">{{ msg("description") }}</label>
      <textarea :id v-model="settings.description" class="input" rows="3" :placeholder="msg('descriptionHint')" />
    </div>
    <p v-if="begun" class="note">{{ msg("begun") }}</p>
    <template v-else>
      <div class="pair">
        <DeadlineField v-model="settings.deadline" :label="msg(isStage ? 'startsAt' : 'deadline')" :problem />
        <NumberField v-if="isStage" v-model="settings.top" :label="msg('top')" min="2" max="1000" required />
        <ChoiceGroup v-else-if="!existing" v-model="settings.game" :label="msg('game')" :choices="gameChoices" />
      </div>
      <div v-if="!isStage" class="field">
        <ChoiceGroup v-model="settings.format" :label="msg('format')" :choices="formats" />
        <p class="muted small">{{ shared(`explained.${settings.format}`) }}</p>
      </div>
      <details ref="more" @invalid.capture="unfold">
        <summary>
          <span class="label">{{ msg("more") }}</span>
          <span class="folded muted small">{{ msg(isStage ? "moreOfStage" : "moreHint") }}</span>
        </summary>
        <div class="stack">
          <div class="pair">
            <NumberField
              v-model="settings.games"
              :label="shared('rules.games')"
              :hint="msg('gamesHint')"
              min="1"
              max="1000"
              required
            />
            <NumberField
              v-model="settings.moveMs"
              :label="msg('moveMs')"
              :hint="msg('moveMsHint')"
              min="10"
              max="10000"
            />
            <NumberField
              v-if="settings.format === 'swiss'"
              v-model="settings.rounds"
              :label="shared('rules.rounds')"
              :hint="msg('roundsHint')"
              min="1"
              max="30"
            />
          </div>
          <BotSettings
            v-if="!isStage"
            v-model:languages="settings.languages"
            v-model:starter="settings.starter"
            v-model:baselines="settings.baselines"
            :game="settings.game"
            :existing
          />
        </div>
      </details>
    </template>
    <label class="hide">
      <input v-model="settings.resultsHidden" type="checkbox" />
      {{ msg("hide") }}
    </label>
    <EstimateField v-if="!begun" :settings :entrants />
    <ProblemNote :problem />
    <button class="button primary" :disabled="busy">{{ msg(existing ? "save" : "create") }}</button>
  </form>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr));
  gap: 14px;
}
.folded {
  margin-left: 8px;
}
details > .stack {
  padding-top: 10px;
}
textarea {
  resize: vertical;
}
.hide {
  display: flex;
  align-items: baseline;
  gap: 6px;
}
</style>

<script setup lang="ts">
/** The page on which a person plays, with the controls, the last result and the top scores. */
import { useQuery } from "@tanstack/vue-query";
import { computed, useTemplateRef, watch } from "vue";
import { useRoute } from "vue-router";
import { invalidate, loadProblem } from "@/shared/api/query";
import type { GameInfo } from "@/shared/api/types";
import { playState } from "@/shared/live/play";
import MuteButton from "@/shared/sound/MuteButton.vue";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { vPressGuard } from "@/shared/ui/pressGuard";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import ArenaLayout from "../ArenaLayout.vue";
import BesideBoard from "../BesideBoard.vue";
import card from "./card";
import { useControls } from "./controls";
import FlightPrompt from "./FlightPrompt.vue";
import FlyerField from "./FlyerField.vue";
import FlyerHowTo from "./FlyerHowTo.vue";
import { useGameLoop } from "./gameLoop";
import { fetchGhost } from "./ghost";
import { msg } from "./messages";
import RaceBar from "./RaceBar.vue";
import RunVerdict from "./RunVerdict.vue";
import { fetchStandings } from "./standings";
import TopScores from "./TopScores.vue";

const PAUSE_KEY = "P";

defineProps<{ info: GameInfo }>();
const route = useRoute();
const field = useTemplateRef("field");
const surface = useTemplateRef("surface");

const ghostMatchId = () => route.query.ghost;
const { state: ghost } = useQuery({
  queryKey: ["flyer-ghost", ghostMatchId],
  queryFn: () => fetchGhost(Number(ghostMatchId())),
  enabled: () => !!ghostMatchId(),
});
const gameLoop = useGameLoop(
  () => ghost.data,
  (frame) => field.value?.draw(frame),
);
const { run, lastRun, phase, togglePause, restart } = gameLoop;
const flapListeners = useControls(gameLoop);
const over = computed(() => phase.value === "over");
const inFlight = computed(() => phase.value === "flying" || phase.value === "paused");

const { state: standings } = useQuery({
  queryKey: ["ladder", "flyer-top"],
  queryFn: fetchStandings,
});

watch(
  () => lastRun.value?.verdict,
  (verdict) => verdict?.listed && invalidate(["ladder"]),
);
const mine = computed(() => standings.data?.mine);
const verdict = computed(() => (lastRun.value ? lastRun.value.verdict : standings.data?.latest));

/** Moves the focus to the field after a click, so that Space flaps and does not press that button again. */
const focusField = ({ detail }: MouseEvent) => detail && surface.value?.focus({ preventScroll: true });
watch(ghostMatchId, () => surface.value?.scrollIntoView({ block: "nearest" }));
</script>

<template>
  <ArenaLayout :aspect="1">
    <template #players>
      <header class="row spread">
        <h1 class="truncate">{{ card.title() }}</h1>
        <strong v-if="mine" class="muted tabular-nums">{{ msg("best", { score: mine.points }) }}</strong>
      </header>
    </template>
    <template #board>
      <div ref="surface" v-press-guard="over" class="surface" tabindex="-1" :data-phase="phase" v-on="flapListeners">
        <FlyerField ref="field" :score="run.flight.score">
          <p v-if="!over" class="hint keyboard-only">
            <kbd>{{ PAUSE_KEY }}</kbd>
            {{ msg(phase === "paused" ? "resume" : "pause") }}
          </p>
          <FlightPrompt :run :phase />
          <RaceBar v-if="run.ghost" :ghost="run.ghost" :score="run.flight.score" />
        </FlyerField>
      </div>
    </template>
    <BesideBoard place="controls">
      <button v-press-guard="over" class="flap button primary large touch-only" data-flaps v-on="flapListeners">
        {{ msg("flap") }}
      </button>
    </BesideBoard>
    <div v-press-guard="over" class="controls row" @click="focusField">
      <button class="button" :disabled="!inFlight || run.stalled" @click="togglePause">
        <AppIcon :name="phase === 'paused' ? 'play' : 'pause'" />
        {{ msg(phase === "paused" ? "resume" : "pause") }}
      </button>
      <button class="button" :disabled="phase === 'ready'" @click="restart">
        <AppIcon name="first" />
        {{ msg("restart") }}
      </button>
      <MuteButton />
    </div>
    <ProblemNote :problem="loadProblem(ghost) ?? playState.problem" />
    <!-- These links lie beside Flap, and a stray tap on one would leave the page. -->
    <div v-press-guard="over" class="stack" :inert="phase === 'flying'">
      <p v-if="run.ghost" class="note warn">
        <strong>{{ msg("race.against", { name: run.ghost.name, score: run.ghost.score }) }}</strong>
        <br />
        {{ msg("race.unranked") }}
        <RouterLink :to="route.path">{{ msg("race.stop") }}</RouterLink>
      </p>
      <RunVerdict v-if="lastRun || verdict" :verdict :ghost-score="lastRun?.ghost?.score" :mine />
      <TopScores :standings :info />
    </div>
    <FlyerHowTo />
  </ArenaLayout>
</template>

<style scoped>
header {
  grid-column: 1 / -1;
}
.surface,
.flap {
  cursor: pointer;
  touch-action: none;
  user-select: none;
  -webkit-tap-highlight-color: transparent;
  -webkit-touch-callout: none;
}
.surface:focus-visible {
  outline: none;
}
.hint {
  position: absolute;
  top: 2.5cqw;
  right: 2.5cqw;
  padding: 5px 10px 5px 6px;
  border-radius: var(--radius-small);
  background: var(--scrim);
  font-size: 0.875rem;
  font-weight: 600;
}
.flap {
  width: 100%;
  min-height: 64px;
}
.landscape .flap {
  min-height: 30dvh;
}
.landscape header {
  flex-wrap: nowrap;
  white-space: nowrap;
}
.landscape h1 {
  font-size: 1.3rem;
}
.controls > :not(.square) {
  flex: 1;
}
.note a {
  color: inherit;
}
</style>

<script setup lang="ts">
/** The screen of the show: the current slide, and the presenter's controls over it. */
import { refAutoReset, useWakeLock } from "@vueuse/core";
import { computed, onMounted, onUnmounted, watch } from "vue";
import type { GameClient } from "@/games/interface";
import type { Schemas } from "@/shared/api/types";
import { sound } from "@/shared/sound/cues";
import BusyDots from "@/shared/ui/BusyDots.vue";
import BracketSlide from "./BracketSlide.vue";
import { roundCount } from "./bracket";
import ControlBar from "./ControlBar.vue";
import KeyHelp from "./KeyHelp.vue";
import MatchSlides from "./MatchSlides.vue";
import { msg } from "./messages";
import PodiumSlide from "./PodiumSlide.vue";
import { usePresenter } from "./presenter";
import { isComplete, slidesOf, type Entrant, type Pairing } from "./slides";
import StandingsSlide from "./StandingsSlide.vue";
import TitleSlide from "./TitleSlide.vue";

const props = defineProps<{
  tournament: Schemas["Tournament"];
  bracket: { entrants: Entrant[]; pairings: Pairing[] };
  game: GameClient;
}>();
const slides = computed(() => slidesOf(props.tournament, props.bracket.pairings));
const presenter = usePresenter(slides);
const slide = computed(() => presenter.slide);
const entrants = computed(() => new Map(props.bracket.entrants.map((each) => [each.entry_id, each])));

/** Why the show cannot go on from this slide yet. */
const waiting = computed(() => {
  const { status, results_hidden, is_staff, progress } = props.tournament;
  if (!presenter.isLast || isComplete(slides.value)) return undefined;
  if (slide.value.kind !== "title") return msg(slide.value.kind === "bracket" ? "wait.match" : "wait.rest");
  if (!progress) return msg("wait.open");
  if (results_hidden && !is_staff) return msg("wait.hidden");
  if (status === "finished") return msg("wait.nobody");
  return msg("wait.games", { played: progress.games_played, total: progress.games_total });
});

/** Whether the buttons show. A tap shows them only once it is over, or it could land on one. */
const pointing = refAutoReset(false, 2500);
const speedChanged = refAutoReset(false, 1500);
watch(
  () => presenter.speed,
  () => (speedChanged.value = true),
);

watch(
  () => slide.value.key,
  () => {
    const { kind } = slide.value;
    if (!presenter.forwards) return;
    if (kind === "result" || (kind === "podium" && presenter.isLast)) sound("won");
    else if (kind === "versus" || ("from" in slide.value && slide.value.from < Infinity)) sound("found");
  },
);

function onClick(event: MouseEvent) {
  if (event.clientX < innerWidth / 5) presenter.back();
  else presenter.next();
}

// A long match needs no input, and the screen must not go to sleep in it. A browser may refuse.
const wakeLock = useWakeLock();
onMounted(() => wakeLock.request("screen").catch(() => undefined));
onUnmounted(() => Promise.allSettled([wakeLock.release(), document.fullscreenElement && document.exitFullscreen()]));
</script>

<template>
  <main
    class="projector"
    :class="{ pointing }"
    @click="onClick"
    @pointermove="pointing = true"
    @click.capture="pointing = true"
  >
    <TitleSlide v-if="slide.kind === 'title'" :tournament :ready="!waiting" />
    <BracketSlide
      v-else-if="slide.kind === 'bracket'"
      :pairings="bracket.pairings"
      :current="slide.pairing"
      :entrants
    />
    <MatchSlides
      v-else-if="'pairing' in slide"
      :key="slide.match"
      :slide
      :tournament
      :entrants
      :game
      :presenter
      :rounds="roundCount(bracket.pairings)"
    />
    <StandingsSlide v-else-if="slide.kind === 'standings'" :key="slide.match" :rows="slide.rows" :from="slide.from" />
    <PodiumSlide v-else :tournament :rows="slide.rows" :from="slide.from" />
    <p v-if="waiting" class="waiting" role="status">
      <BusyDots />
      {{ waiting }}
    </p>
    <p v-if="speedChanged || presenter.paused" class="state" role="status">
      {{ speedChanged ? `${presenter.speed}×` : msg("paused") }}
    </p>
    <KeyHelp v-if="presenter.helping" />
    <ControlBar
      :class="{ away: !pointing && slide.kind !== 'title' }"
      :presenter
      :exit="`/tournaments/${tournament.id}`"
    />
    <div v-if="presenter.blank" class="blank" />
  </main>
</template>

<style scoped>
/* Every size is in em or --u, so a slide looks the same on any screen. The colours are the same in every theme. */
.projector {
  --u: min(1dvh, 0.72vw);
  --gold: #ffc53d;
  --silver: #d5dcf2;
  --bronze: #f0a068;
  --dim: #b9c2e8;
  --panel: #232b55;
  --night: #0b0f24;
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  padding: calc(4 * var(--u));
  overflow: hidden;
  background: radial-gradient(ellipse 90% 80% at 50% 0, #252f6b, var(--night));
  color: #ffffff;
  font-size: calc(4 * var(--u));
  font-weight: 700;
  line-height: 1.2;
  cursor: none;
  user-select: none;
  touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}
.pointing {
  cursor: default;
}
.projector :deep(h1) {
  font-size: 1.5em;
}
.projector :deep(:focus-visible) {
  outline-color: var(--gold);
}
.waiting {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.5em;
  padding-top: 0.3em;
  color: var(--gold);
  --accent: var(--gold);
}
.waiting:has(~ nav:not(.away)) {
  margin-bottom: 56px;
}
.state {
  position: absolute;
  top: 0.5em;
  right: 0.5em;
  padding: 0.2em 0.7em;
  border-radius: 1em;
  background: var(--gold);
  color: var(--night);
}
.away:not(:has(:focus-visible)) {
  opacity: 0;
  pointer-events: none;
}
.blank {
  position: absolute;
  z-index: 2;
  inset: 0;
  background: #000000;
}
@media (orientation: portrait) {
  .projector {
    --u: min(0.7dvh, 1vw);
  }
}
</style>

<style>
/* The entrance that the slides share. */
.projector .enters {
  animation: projector-enter 0.5s var(--delay, 0s) cubic-bezier(0.2, 0.9, 0.3, 1.15) backwards;
}
@keyframes projector-enter {
  from {
    opacity: 0;
    translate: var(--from, 0 0.8em);
  }
}
</style>

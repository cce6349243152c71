<script setup lang="ts">
/** The full-window match screen for a player. */
import { useFullscreen } from "@vueuse/core";
import { computed, onUnmounted, ref, useTemplateRef } from "vue";
import { t } from "@/shared/i18n";
import { dismissResult, playState, resign, runningMatchId } from "@/shared/live/play";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { vPressGuard } from "@/shared/ui/pressGuard";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import type { StageProps } from "../../interface";
import { participantOf } from "../../participants";
import PlacingScreen from "../menu/PlacingScreen.vue";
import RoyaleBoard from "../RoyaleBoard.vue";
import { useArenaSound } from "../sound";
import { TICK_MS, type RoyaleView } from "../view";
import EmotePicker from "./EmotePicker.vue";
import { useHero } from "./hero";
import InputLayer from "./InputLayer.vue";
import { msg } from "./messages";
import StageMenu from "./StageMenu.vue";
import StageNotice from "./StageNotice.vue";

const props = defineProps<StageProps>();
const [stage, board, inputLayer] = [useTemplateRef("stage"), useTemplateRef("board"), useTemplateRef("inputLayer")];

const hero = useHero(() => props.match);
useArenaSound(() => props.match);

const names = computed(() => props.match.players.map((player) => participantOf(player).name));
const over = computed(() => !!props.match.summary);
const alive = computed(() => !!(props.match.view as RoyaleView).you && !over.value && !props.match.judged);
const menuOpen = ref(false);
const watching = ref(false);

/** Returns the predicted hero, and notes its position on the element, since a test cannot read it from the canvas. */
function own() {
  const drawn = hero.draw();
  if (drawn && stage.value) stage.value.dataset.at = `${drawn.x.toFixed(1)} ${drawn.y.toFixed(1)}`;
  return drawn;
}
const aim = () => inputLayer.value?.aim();
const angleTo = (clientX: number, clientY: number) => board.value?.angleTo(clientX, clientY) ?? 0;

const { isSupported: canFullscreen, isFullscreen, toggle, exit } = useFullscreen();
// A rematch keeps the full screen.
onUnmounted(() => runningMatchId.value || exit());
</script>

<template>
  <div ref="stage" class="royale-stage">
    <h1 class="sr-only">{{ t("replay.numbered", { id: match.id }) }}</h1>
    <div class="field-of-play" @contextmenu.prevent>
      <RoyaleBoard
        v-if="match.scene && match.view"
        ref="board"
        :scene="match.scene"
        :view="match.view"
        :step="match.step"
        :seat="match.seat"
        :glide-ms="TICK_MS"
        fill
        :names
        :own
        :aim
      />
      <InputLayer v-if="alive" ref="inputLayer" :hero :playing="!menuOpen" :angle-to @menu="menuOpen = true" />
      <StageNotice v-if="!over && !menuOpen" :match :names />
    </div>

    <div v-if="over || (!alive && !watching)" :key="`${over}`" v-press-guard class="placings" @contextmenu.prevent>
      <PlacingScreen :match>
        <template v-if="over">
          <slot />
          <RouterLink v-if="match.summary?.result" class="button" :to="`/replay/${match.id}`">
            {{ t("result.replay") }}
          </RouterLink>
          <button class="button" @click="dismissResult">{{ back ?? t("result.back") }}</button>
        </template>
        <template v-else-if="!match.judged">
          <button class="button primary" @click="watching = true">{{ msg("watch") }}</button>
          <button class="button" @click="resign">{{ msg("leave") }}</button>
        </template>
      </PlacingScreen>
    </div>
    <div v-else-if="!alive" v-press-guard class="spectator-actions row">
      <button class="button" @click="watching = false">{{ msg("placings") }}</button>
      <button class="button" @click="resign">{{ msg("leave") }}</button>
    </div>

    <div class="tools">
      <EmotePicker v-if="alive" @pick="hero.emote" />
      <slot name="chat" />
      <button
        v-if="canFullscreen"
        class="button square"
        :aria-label="msg('fullscreen')"
        :aria-pressed="isFullscreen"
        @click="toggle"
      >
        <AppIcon name="fullscreen" />
      </button>
      <StageMenu v-if="!over" v-model="menuOpen" :match :alive />
    </div>
    <ProblemNote class="problem" :problem="playState.problem" />
  </div>
</template>

<style scoped>
.royale-stage {
  position: fixed;
  z-index: 4;
  inset: 0;
  overflow: hidden;
  background: var(--board-frame);
}
/* The keyboard must not wander among links that lie under the stage. */
:global(#app:has(.royale-stage) > :is(header, footer)) {
  display: none;
}
.field-of-play,
.placings {
  position: absolute;
  inset: 0;
  user-select: none;
}
.placings {
  display: flex;
  align-items: center;
  justify-content: center;
  padding: 58px 10px 10px;
  background: #0b0f2266;
}
.placings :deep(.rematch) {
  flex-basis: 100%;
}
/* Above the board's camera switch. */
.spectator-actions,
.problem {
  position: absolute;
  bottom: 54px;
  left: 50%;
  width: max-content;
  max-width: 94%;
  translate: -50%;
}
.tools {
  position: absolute;
  top: 8px;
  right: 8px;
  display: flex;
  gap: 6px;
}
.tools > :deep(.button) {
  border-color: #ffffff40;
  background: var(--scrim);
  color: var(--on-bar);
}
.tools > :deep(.button:hover) {
  background: var(--bar-raised);
}
/* The buttons stay off the sticks' corners, where the thumbs were. */
@media (pointer: coarse) and (orientation: portrait) {
  .placings {
    padding-bottom: 124px;
  }
}
@media (height < 500px) and (width >= 640px) {
  .placings {
    padding: 10px 116px;
  }
}
/* All ten places and a row of buttons fit a phone on its side. */
@media (height < 500px) {
  .placings :deep(ol) {
    columns: 2;
  }
  .placings :deep(li) {
    min-height: 30px;
  }
}
</style>

<script setup lang="ts">
/** The gomoku board, with the controls that aim and place a stone. */
import { computed, ref, useTemplateRef, watch } from "vue";
import { synthesise } from "@/shared/sound/cues";
import AppIcon from "@/shared/ui/AppIcon.vue";
import BesideBoard from "../BesideBoard.vue";
import type { BoardProps } from "../interface";
import { NUDGES, useAiming } from "./aiming";
import GomokuGrid from "./GomokuGrid.vue";
import GomokuStones from "./GomokuStones.vue";
import { msg } from "./messages";
import { samePoint, type GomokuScene, type GomokuView, type Point } from "./view";

const props = defineProps<BoardProps>();
const emit = defineEmits<{ act: [point: Point] }>();
const size = computed(() => (props.scene as GomokuScene).size);
const position = computed(() => props.view as GomokuView);
const over = computed(() => position.value.causes.some(Boolean));
const sent = computed(() => (Array.isArray(props.pending) ? (props.pending as Point) : undefined));
const open = computed(() => props.acting && !sent.value);

const { aim, inputDevice, nudge } = useAiming(useTemplateRef("surface"), {
  size: () => size.value,
  acting: () => props.acting,
  origin: () => position.value.stones.at(-1) ?? [size.value >> 1, size.value >> 1],
  place,
});
const turnOf = (point: Point) => position.value.stones.findIndex((stone) => samePoint(stone, point));
const shownAim = computed(() => (open.value ? aim.value : undefined));
const target = computed(() => (shownAim.value && turnOf(shownAim.value) < 0 ? shownAim.value : undefined));

function place() {
  if (!target.value) return;
  emit("act", target.value);
  if (inputDevice.value === "finger") aim.value = undefined;
}

/** Whether the viewer plays by hand. It stays true between turns, so the buttons stay and every stone is heard. */
const playsByHand = ref(props.acting);
watch(
  () => props.acting,
  () => (playsByHand.value = true),
);
const playing = computed(() => playsByHand.value && !over.value);

const landing = ref(false);
watch(
  () => position.value.stones.length,
  (count, before) => {
    landing.value = count === before + 1;
    if (landing.value && playsByHand.value) playStoneSound(count % 2 ? 1 : 1.15);
  },
);

/** Plays the sound of a stone: a click, and the knock of the board under it. */
function playStoneSound(pitch: number) {
  synthesise(
    { wave: "noise", hertz: 2600 * pitch, seconds: 0.04, volume: 0.5 },
    { wave: "sine", hertz: 560 * pitch, endHertz: 300 * pitch, seconds: 0.09, volume: 0.2 },
  );
}

/** The screen reader's text: what lies under the aim, or else the last move. */
const announcement = computed(() => {
  const point = (inputDevice.value !== "mouse" && shownAim.value) || position.value.stones.at(-1);
  if (!point) return "";
  const turn = turnOf(point);
  const what = msg(turn < 0 ? "free" : turn % 2 ? "white" : "black");
  return msg("point", { what, row: point[0], column: point[1] });
});
</script>

<template>
  <div class="gomoku">
    <div
      ref="surface"
      class="goban"
      :class="{ acting: open, free: target }"
      :role="playing ? 'application' : 'img'"
      :tabindex="playing ? 0 : undefined"
      :aria-label="msg('board', { count: position.stones.length })"
    >
      <svg :viewBox="`-1 -1 ${size + 1} ${size + 1}`" aria-hidden="true">
        <GomokuGrid :size :lit="shownAim" />
        <path
          v-if="shownAim && inputDevice !== 'mouse'"
          class="crosshair"
          :d="`M-0.4 ${shownAim[0]}h${size - 0.2}M${shownAim[1]} -0.4v${size - 0.2}`"
        />
        <GomokuStones :view="position" :landing :ghost="target ?? sent" />
        <slot />
        <circle
          v-if="shownAim && inputDevice !== 'mouse'"
          class="crosshair"
          :cx="shownAim[1]"
          :cy="shownAim[0]"
          r="0.56"
        />
      </svg>
    </div>
    <template v-if="playing">
      <p class="sr-only" aria-live="polite">{{ announcement }}</p>
      <BesideBoard place="controls">
        <div class="placing" :class="{ 'touch-only': inputDevice !== 'finger' }" @pointerdown="inputDevice = 'finger'">
          <button
            v-for="(_, name) in NUDGES"
            :key="name"
            class="button square"
            :style="{ gridArea: name }"
            :disabled="!acting"
            :aria-label="msg(`aim.${name}`)"
            @click="nudge(name)"
          >
            <AppIcon :name />
          </button>
          <button class="button primary" :disabled="!target" @click="place">{{ msg("place") }}</button>
        </div>
      </BesideBoard>
    </template>
  </div>
</template>

<style scoped>
.gomoku {
  --wood-light: #f2d49b;
  --wood-dark: #dfb066;
  --wood-grain: #8a5416;
  --wood-ink: #4a2f10;
  --aim: #0f45c4;
  --mark: #e5322d;
  padding: 6px;
}
[data-shade="dark"] .gomoku {
  --wood-light: #d9b678;
  --wood-dark: #bf914d;
  --wood-ink: #33200a;
  --aim: #0a2f8f;
}
.goban {
  overflow: hidden;
  border-radius: 10px;
  user-select: none;
  -webkit-tap-highlight-color: transparent;
}
.goban svg {
  display: block;
  width: 100%;
}
.acting {
  touch-action: none;
}
.free {
  cursor: pointer;
}
.crosshair {
  fill: none;
  stroke: var(--aim);
  stroke-width: 0.09;
  stroke-linecap: round;
}
.placing {
  display: flex;
  gap: 5px;
  margin-top: 6px;
}
.placing .button {
  min-height: 46px;
}
.placing .square {
  flex: 0 1 44px;
  min-width: 30px;
  border: 0;
  background: var(--bar-raised);
  color: var(--on-bar);
}
.placing .primary {
  flex: 1;
  margin-left: 5px;
  padding-inline: 8px;
}
@media (height < 500px) and (width >= 540px) {
  .placing {
    display: grid;
    grid-template: "left up right place" 54px "left down right place" 54px / 1fr 1.2fr 1fr 2.4fr;
    margin: 0;
  }
  .placing .primary {
    grid-area: place;
    line-height: 1.2;
    white-space: normal;
  }
}
</style>

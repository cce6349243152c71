<script setup lang="ts">
/** A small board with its right and wrong moves marked, beside the slot's text. A click enlarges it. */
import { computed, ref } from "vue";
import { same, type Action, type MoveMark } from "@/games/analysis";
import type { GameClient } from "@/games/interface";
import type { Json, Schemas } from "@/shared/api/types";
import { msg } from "./messages";

const props = defineProps<{
  game: GameClient;
  scene: Json;
  view: Json;
  position: Schemas["GamePosition"];
  right: unknown[];
  /** The bot's move, if it made one. */
  played?: unknown;
}>();
const large = ref(false);

const marks = computed(() => {
  const { right, played, position } = props;
  const mark = (action: unknown, isRight: boolean): MoveMark => {
    const look = isRight ? ({ text: "✓", tone: "best" } as const) : ({ text: "✕", tone: "blunder" } as const);
    return {
      seat: position.seat,
      action: action as Action,
      proven: false,
      played: same(action, played),
      ...look,
    };
  };
  const wrong = played != null && !right.some((action) => same(action, played));
  return [...right.map((action) => mark(action, true)), ...(wrong ? [mark(played, false)] : [])];
});
</script>

<template>
  <li class="position" :class="{ large }">
    <button class="board-frame" :aria-label="msg('enlarge')" :aria-pressed="large" @click="large = !large">
      <component :is="game.Board" :scene :view :step="position.inputs.length" :seat="position.seat" :glide-ms="0">
        <component :is="game.analysis?.Overlay" :scene :view :marks />
      </component>
    </button>
    <div class="text field small">
      <slot />
      <p class="row muted">
        <component :is="game.SeatMark" :seat="position.seat" />
        {{ msg("yourBot") }}
      </p>
    </div>
    <div v-if="$slots.below" class="below field small"><slot name="below" /></div>
  </li>
</template>

<style scoped>
.position {
  display: grid;
  grid-template-columns: 44% minmax(0, 1fr);
  align-items: start;
  gap: 8px 12px;
  padding-block: 12px;
}
.large {
  grid-template-columns: minmax(0, 1fr);
}
.board-frame {
  width: 100%;
  padding: 0;
  border: 0;
  border-radius: var(--radius-small);
  box-shadow: none;
  cursor: zoom-in;
}
.large .board-frame {
  cursor: zoom-out;
}
.text {
  align-items: start;
  overflow-wrap: anywhere;
}
.below {
  grid-column: 1 / -1;
  min-width: 0;
}
</style>

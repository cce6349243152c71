<script setup lang="ts">
/** The board and the prints of a running test. */
import { computed, useTemplateRef, watch } from "vue";
import HandControls from "@/features/play/HandControls.vue";
import LiveBoard from "@/features/play/LiveBoard.vue";
import BoardCaption from "@/features/watching/BoardCaption.vue";
import type { GameClient } from "@/games/interface";
import { providePlaces } from "@/games/landscape";
import { t } from "@/shared/i18n";
import { playsByHand, type LiveMatch } from "@/shared/live/match";
import { msg } from "../messages";
import { startAndEnd } from "./prints";
import { sideOf } from "./sides";

const props = defineProps<{ match: LiveMatch; game: GameClient }>();
const board = useTemplateRef("board");
const sideways = providePlaces();
const log = useTemplateRef("log");
const printed = computed(() => startAndEnd(props.match.botMoves));

watch(
  () => printed.value.shown.at(-1),
  () => log.value?.scrollTo(0, log.value.scrollHeight),
  { flush: "post" },
);
</script>

<template>
  <p v-if="match.summary && !match.summary.result" class="note" role="status">
    {{ t(match.summary.status === "stopped" ? "result.stopped" : "result.voidText") }}
  </p>
  <div class="board-frame">
    <BoardCaption :participants="match.players.map(sideOf)" :game />
    <LiveBoard ref="board" :match :game :audible="playsByHand(match)" />
  </div>
  <template v-if="sideways">
    <div ref="status" class="beside-status" />
    <div ref="controls" class="beside-controls" />
  </template>
  <HandControls :match :game :surface="board?.surface" />
  <div ref="log" class="prints note" role="region" tabindex="0" :aria-label="msg('test.prints')">
    <template v-for="each in printed.shown" :key="`${each.move.step} ${each.seat}`">
      <p v-if="each === printed.gap" class="small">{{ msg("test.gap") }}</p>
      <div class="print">
        <component :is="game.SeatMark" :seat="each.seat" />
        <span class="tabular-nums">{{ each.move.step }}</span>
        <pre>{{ each.move.prints }}</pre>
      </div>
    </template>
    <p v-if="!printed.shown.length">{{ msg("test.noPrints") }}</p>
  </div>
</template>

<style scoped>
.prints {
  height: 130px;
  overflow: auto;
  border: 1px solid var(--line);
}
.print {
  display: grid;
  grid-template-columns: auto 2em minmax(0, 1fr);
  align-items: baseline;
  gap: 6px;
  font-size: 0.75rem;
}
pre {
  color: var(--ink);
}
</style>

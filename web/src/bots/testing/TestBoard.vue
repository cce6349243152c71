<script setup lang="ts">
import { computed, useTemplateRef, watch } from "vue";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import HandControls from "@/play/HandControls.vue";
import LiveBoard from "@/play/LiveBoard.vue";
import { playsByHand, type Sitting } from "@/play/sitting";
import BoardCaption from "@/watching/BoardCaption.vue";
import { say } from "../words";
import { startAndEnd } from "./prints";
import { sideOf } from "./sides";

const props = defineProps<{ sitting: Sitting; game: GameClient }>();
const board = useTemplateRef("board");
const log = useTemplateRef("log");
const printed = computed(() => startAndEnd(props.sitting.botMoves));

watch(
  () => printed.value.shown.at(-1),
  () => log.value?.scrollTo(0, log.value.scrollHeight),
  { flush: "post" },
);
</script>

<template>
  <p v-if="sitting.summary && !sitting.summary.result" class="note" role="status">
    {{ t(sitting.summary.status === "stopped" ? "result.stopped" : "result.voidText") }}
  </p>
  <div class="board-frame">
    <BoardCaption :contenders="sitting.players.map(sideOf)" :game />
    <LiveBoard ref="board" :sitting :game :audible="playsByHand(sitting)" />
  </div>
  <HandControls :sitting :game :surface="board?.surface" />
  <div ref="log" class="prints note" role="region" tabindex="0" :aria-label="say('test.prints')">
    <template v-for="each in printed.shown" :key="`${each.move.step} ${each.seat}`">
      <p v-if="each === printed.gap" class="small">{{ say("test.gap") }}</p>
      <div class="print">
        <component :is="game.SeatMark" :seat="each.seat" />
        <span class="figures">{{ each.move.step }}</span>
        <pre>{{ each.move.prints }}</pre>
      </div>
    </template>
    <p v-if="!printed.shown.length">{{ say("test.noPrints") }}</p>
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

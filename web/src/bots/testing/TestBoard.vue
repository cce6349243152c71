<script setup lang="ts">
import { computed, useTemplateRef, watch } from "vue";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import HandControls from "@/play/HandControls.vue";
import LiveBoard from "@/play/LiveBoard.vue";
import { playsByHand, type Sitting } from "@/play/sitting";
import BoardCaption from "@/watching/BoardCaption.vue";
import { say } from "../words";
import { sideOf } from "./sides";

const props = defineProps<{ sitting: Sitting; game: GameClient }>();
const board = useTemplateRef("board");
const log = useTemplateRef("log");
const printed = computed(() => props.sitting.botMoves.filter(({ move }) => move.prints));

watch(
  () => printed.value.length,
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
    <div v-for="{ seat, move } in printed" :key="`${move.step} ${seat}`" class="print">
      <component :is="game.SeatMark" :seat />
      <span class="figures">{{ move.step }}</span>
      <pre>{{ move.prints }}</pre>
    </div>
    <p v-if="!printed.length">{{ say("test.noPrints") }}</p>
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

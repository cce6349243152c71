<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from "vue";
import type { MatchSummary } from "@/api/types";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import CauseList from "@/matches/CauseList.vue";
import { contenderOf, winnerOf } from "@/matches/contenders";
import { dismissResult, table } from "./table";

const props = defineProps<{ summary: MatchSummary; seat: number | null; game: GameClient }>();
defineEmits<{ again: [] }>();

const outcome = computed(() => {
  if (!props.summary.result) return "void";
  const winner = winnerOf(props.summary.result);
  if (winner === undefined) return "draw";
  return winner === props.seat ? "won" : "lost";
});

const consequence = computed(() => {
  const { result, rated, listed, players } = props.summary;
  if (!result) return t("result.voidText");
  if (!rated) return t("result.unrated");
  if (!listed) return t("result.short");
  const me = players[props.seat ?? -1];
  const before = me?.points ?? 0;
  return t("result.points", { before, after: before + (me?.points_change ?? 0) });
});

const again = useTemplateRef("again");
onMounted(() => again.value?.focus({ preventScroll: true }));
</script>

<template>
  <!-- An arrow key that is still held must not scroll the board away. -->
  <section class="result card stack" :class="outcome" @keydown.up.prevent @keydown.down.prevent>
    <div class="field" role="alert">
      <h2>{{ t(`result.${outcome}`) }}</h2>
      <CauseList v-if="summary.result" :result="summary.result" :contenders="summary.players.map(contenderOf)" :game />
      <p class="muted figures">{{ consequence }}</p>
    </div>
    <button
      ref="again"
      class="button primary large"
      :disabled="table.starting || table.link !== 'open'"
      @click="$emit('again')"
    >
      {{ t("result.again") }}
    </button>
    <div class="row even">
      <RouterLink v-if="summary.result" class="button" :to="`/replay/${summary.id}`">
        {{ t("result.replay") }}
      </RouterLink>
      <button class="button" @click="dismissResult">{{ t("result.back") }}</button>
    </div>
  </section>
</template>

<style scoped>
.result {
  animation: rise 0.25s ease-out;
}
h2 {
  font-size: 1.8rem;
  font-weight: 800;
  letter-spacing: -0.02em;
}
.won h2 {
  color: var(--good);
}
.lost h2 {
  color: var(--bad);
}
@keyframes rise {
  from {
    opacity: 0;
    translate: 0 10px;
  }
}
</style>

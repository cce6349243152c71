<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from "vue";
import ArenaLayout from "@/games/ArenaLayout.vue";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import ContenderCards from "@/matches/ContenderCards.vue";
import { contenderOf } from "@/matches/contenders";
import MuteButton from "@/sound/MuteButton.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import HandControls from "./HandControls.vue";
import LiveBoard from "./LiveBoard.vue";
import MatchResult from "./MatchResult.vue";
import { playsByHand, type Sitting } from "./sitting";
import { stopMatch, table } from "./table";

const props = defineProps<{ sitting: Sitting; game: GameClient }>();
defineEmits<{ again: [] }>();

const board = useTemplateRef("board");
const contenders = computed(() => props.sitting.players.map(contenderOf));
const byHand = computed(() => playsByHand(props.sitting));

onMounted(() => scrollTo(0, 0));
</script>

<template>
  <ArenaLayout :aspect="game.aspect" :fitted="byHand">
    <template #players><ContenderCards :contenders :game :own-seat="sitting.seat" /></template>
    <template #board>
      <h1 class="unseen">{{ t("replay.numbered", { id: sitting.id }) }}</h1>
      <LiveBoard ref="board" :sitting :game audible />
    </template>
    <HandControls :sitting :game :surface="board?.surface" />
    <ProblemNote :problem="table.problem" />
    <MatchResult v-if="sitting.summary" :summary="sitting.summary" :seat="sitting.seat" :game @again="$emit('again')" />
    <template v-else>
      <section v-if="byHand" class="card field roomy-only">
        <h2>{{ t("lobby.howTo") }}</h2>
        <component :is="game.HowTo" />
      </section>
      <div class="row">
        <span class="kind muted small">{{ t(sitting.rated ? "matches.rated" : "matches.unrated") }}</span>
        <button v-if="!sitting.rated" class="button" @click="stopMatch">{{ t("live.leave") }}</button>
        <MuteButton />
      </div>
    </template>
  </ArenaLayout>
</template>

<style scoped>
.kind {
  flex: 1;
  padding-left: 4px;
  font-weight: 600;
}
</style>

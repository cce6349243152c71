<script setup lang="ts">
import { useRafFn } from "@vueuse/core";
import { computed, onMounted, ref, useTemplateRef, watchEffect } from "vue";
import ArenaLayout from "@/games/ArenaLayout.vue";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import ContenderCard from "@/matches/ContenderCard.vue";
import { contenderOf } from "@/matches/contenders";
import ProblemNote from "@/ui/ProblemNote.vue";
import MatchResult from "./MatchResult.vue";
import { playsByHand, type Sitting } from "./sitting";
import { act, table } from "./table";
import TurnClock from "./TurnClock.vue";

const LAST_GLIDE_MS = 200;

const props = defineProps<{ sitting: Sitting; game: GameClient }>();
defineEmits<{ again: [] }>();

const surface = useTemplateRef("surface");
const contenders = computed(() => props.sitting.players.map(contenderOf));
const byHand = computed(() => playsByHand(props.sitting));
const steering = computed(() => byHand.value && !props.sitting.summary);

const now = ref(performance.now());
const clock = useRafFn(() => (now.value = performance.now()));
watchEffect(() => {
  now.value = performance.now();
  if (props.sitting.turn) clock.resume();
  else clock.pause();
});
const countdown = computed(() => Math.max(0, Math.ceil(((props.sitting.turn?.opensAt ?? 0) - now.value) / 1000)));

onMounted(() => scrollTo(0, 0));
</script>

<template>
  <ArenaLayout>
    <template #players>
      <ContenderCard
        v-for="(contender, seat) in contenders"
        :key="seat"
        :contender
        :seat
        :game
        :mine="seat === sitting.seat"
      />
    </template>
    <template #board>
      <h1 class="unseen">{{ t("replay.numbered", { id: sitting.id }) }}</h1>
      <TurnClock :sitting :by-hand :now />
      <div ref="surface" class="surface" :class="{ steering }">
        <component
          :is="game.Board"
          v-if="sitting.scene && sitting.view"
          :scene="sitting.scene"
          :view="sitting.view"
          :step="sitting.step"
          :seat="sitting.seat"
          :pending="sitting.pending"
          :glide-ms="sitting.turn?.pace_ms ?? LAST_GLIDE_MS"
        />
        <div v-if="countdown" class="countdown">
          <strong :key="countdown" class="figures">{{ countdown }}</strong>
          <p v-if="sitting.seat !== null" class="you row" role="status">
            {{ t("live.youAre") }}
            <component :is="game.SeatMark" :seat="sitting.seat" />
          </p>
          <p v-if="byHand" class="small">{{ game.tip() }}</p>
        </div>
      </div>
    </template>
    <component
      :is="game.Controls"
      v-if="steering && sitting.view && sitting.seat !== null"
      :view="sitting.view"
      :seat="sitting.seat"
      :pending="sitting.pending"
      :surface
      @act="act"
    />
    <ProblemNote :problem="table.problem" />
    <MatchResult v-if="sitting.summary" :summary="sitting.summary" :seat="sitting.seat" :game @again="$emit('again')" />
    <section v-else class="card stack">
      <div class="row spread">
        <h2>{{ t(byHand ? "lobby.howTo" : "live.botPlays") }}</h2>
        <span class="badge">{{ t(sitting.rated ? "matches.rated" : "matches.unrated") }}</span>
      </div>
      <component :is="game.HowTo" v-if="byHand" />
    </section>
  </ArenaLayout>
</template>

<style scoped>
.surface {
  position: relative;
}
.steering {
  touch-action: none;
  user-select: none;
}
.countdown {
  position: absolute;
  top: 50%;
  left: 50%;
  display: grid;
  justify-items: center;
  gap: 6px;
  width: min(62%, 320px);
  padding: 12px 14px 16px;
  border-radius: var(--radius);
  background: var(--scrim);
  text-align: center;
  pointer-events: none;
  translate: -50% -50%;
}
.countdown strong {
  color: var(--action);
  font-size: clamp(2.6rem, 8vw, 5rem);
  font-weight: 800;
  line-height: 1;
  animation: beat 0.3s ease-out;
}
.you {
  font-size: 1.2rem;
  font-weight: 700;
}
@keyframes beat {
  from {
    opacity: 0;
    scale: 1.5;
  }
}
</style>

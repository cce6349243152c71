<script setup lang="ts">
/** The controls and the result of a game against the engine. */
import { computed, useTemplateRef, watch, watchEffect } from "vue";
import type { Inputs } from "@/games/analysis";
import BesideBoard from "@/games/BesideBoard.vue";
import { t } from "@/shared/i18n";
import EngineProblem from "./EngineProblem.vue";
import { msg } from "./messages";
import { usePlayOn } from "./playOn";
import type { Review } from "./review";

const { review, from, firstSeat } = defineProps<{
  review: Review;
  from: Inputs;
  firstSeat: number;
  surface: HTMLElement | null;
}>();
const { Controls, SeatMark } = review.client;
const game = usePlayOn(review, from, firstSeat);

watchEffect(() => {
  const { inputs, frame, seat, acting, pending, act } = game;
  if (!frame) return;
  const player = { seat, acting, pending, act };
  review.show({ inputs, view: frame.view, frame, resting: pending === null, glideMs: review.replay.pace_ms, player });
});

const status = computed(() => {
  const places = game.frame?.places;
  if (!places) return msg(game.acting ? "play.yourMove" : "play.thinking");
  if (places[0] === places[1]) return t("result.draw");
  return t(places[game.seat] === 1 ? "result.won" : "result.lost");
});

// On a phone, the result may have scrolled under the board.
const heading = useTemplateRef("heading");
watch(
  () => game.frame?.places,
  (ended) => ended && heading.value?.scrollIntoView({ block: "nearest" }),
);
</script>

<template>
  <div class="play card stack">
    <p ref="heading" class="row" role="status">
      <SeatMark :seat="game.seat" />
      <strong>{{ status }}</strong>
    </p>
    <EngineProblem v-if="game.error" :error="game.error" @retry="game.resume" />
    <!-- It stays after the end, so that a finger which is still tapping meets no other button. -->
    <BesideBoard place="controls">
      <Controls
        v-if="Controls && game.frame"
        :view="game.frame.view"
        :seat="game.seat"
        :pending="game.pending"
        :surface
        @act="game.act"
      />
    </BesideBoard>
    <div class="row even small">
      <button class="button" :disabled="!game.canTakeBack" @click="game.takeBack">{{ msg("play.takeBack") }}</button>
      <button class="button" @click="game.restart">{{ msg("play.restart") }}</button>
      <button class="button" :disabled="!!game.frame?.places" @click="game.swapSides">{{ msg("play.swap") }}</button>
    </div>
    <p class="muted small keyboard-only">{{ review.client.analysis.keys() }}</p>
  </div>
</template>

<style scoped>
.play {
  gap: 10px;
}
.even > .button {
  padding-inline: 6px;
}
</style>

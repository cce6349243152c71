<script setup lang="ts">
/** A replay's board, players, controls and result. */
import { useMediaQuery } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import AnalysisPanel from "@/features/analysis/AnalysisPanel.vue";
import { useReview } from "@/features/analysis/review";
import ReviewBoard from "@/features/analysis/ReviewBoard.vue";
import VariationBanner from "@/features/analysis/VariationBanner.vue";
import VariationPanel from "@/features/analysis/VariationPanel.vue";
import MatchVerdict from "@/features/matches/MatchVerdict.vue";
import ParticipantCards from "@/features/matches/ParticipantCards.vue";
import ShortMatchNote from "@/features/matches/ShortMatchNote.vue";
import ArenaLayout from "@/games/ArenaLayout.vue";
import BesideBoard from "@/games/BesideBoard.vue";
import type { GameClient } from "@/games/interface";
import { houseTitle, participantOf, recordedParticipant } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import { dateAndTime, t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import { usePlayback, type Playback } from "./playback";
import PlaybackBar from "./PlaybackBar.vue";

const props = defineProps<{
  replay: Schemas["Replay"];
  game: GameClient;
  title: string;
  pauseAt?: number | "decisive";
}>();
defineSlots<{ default?(props: { playback: Playback }): unknown; actions?(props: { step: number }): unknown }>();
const { match, record, scene, frames } = props.replay;

const playback = usePlayback(props.replay, props.game, props.pauseAt === "decisive" ? Infinity : props.pauseAt);
const participants = computed(
  () => props.replay.match?.players.map(participantOf) ?? record.players.map(recordedParticipant),
);
const names = computed(() => participants.value.map((each) => each.name));
const found = match?.players.findIndex((player) => userId.value && player.user?.id === userId.value);
const ownSeat = found === -1 ? undefined : found;

const { analysis } = props.game;
const review = analysis && useReview(props.replay, { ...props.game, analysis }, playback, () => participants.value);
const surface = useTemplateRef("surface");
const player = computed(() => review?.shown.player);
/** On a wide screen the analysis would push the result out of sight, so that goes under the board. */
const wide = useMediaQuery("(width >= 920px) and (height >= 500px)");
const resultUnderBoard = computed(() => wide.value && review?.enabled);

/** The match's players, or the user and the engine while the user plays on. */
const seated = computed(() =>
  participants.value.map((participant, seat) => {
    if (!player.value) return participant;
    if (seat === player.value.seat) return { name: t("player.you"), role: t("player.byHand"), house: false };
    return { name: houseTitle("champion"), role: t("player.house"), house: true };
  }),
);
</script>

<template>
  <ArenaLayout :aspect="game.aspect" :pinned="review?.enabled" :class="{ 'with-result': resultUnderBoard }">
    <template #players>
      <ParticipantCards :participants="seated" :game :own-seat="player ? undefined : ownSeat" />
    </template>
    <template #board>
      <VariationBanner v-if="review?.variation" :review />
      <BesideBoard place="status">
        <div class="caption" :class="{ 'sr-only': review?.variation }">
          <h1 class="truncate">{{ title }}</h1>
          <time v-if="match" class="small" :datetime="match.started_at">{{ dateAndTime(match.started_at) }}</time>
        </div>
      </BesideBoard>
      <div v-if="review" ref="surface"><ReviewBoard :review :own-seat /></div>
      <component
        :is="game.Board"
        v-else
        :scene
        :view="frames[playback.step] ?? {}"
        :step="playback.step"
        :names
        :seat="ownSeat"
        :glide-ms="playback.stepMs"
      />
    </template>
    <template v-if="resultUnderBoard && !review?.variation" #under>
      <MatchVerdict class="under-board card" :result="record.result" :participants :game />
    </template>
    <VariationPanel v-if="review?.variation" :review :variation="review.variation" :surface />
    <PlaybackBar v-else :playback />
    <!-- Hidden rather than removed, so that what was typed or opened here outlasts a variation. -->
    <div v-show="!review?.variation" class="about stack">
      <AnalysisPanel v-if="review" :review :playback :requested="pauseAt === 'decisive'" />
      <slot :playback />
      <section v-if="$slots.actions || !resultUnderBoard" class="card stack">
        <MatchVerdict v-if="!resultUnderBoard" :result="record.result" :participants :game />
        <ShortMatchNote v-if="match" :match />
        <div v-if="$slots.actions" class="row even"><slot name="actions" :step="playback.step" /></div>
      </section>
    </div>
  </ArenaLayout>
</template>

<style scoped>
.caption {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 12px;
  padding: 12px 14px 2px;
}
@media (height < 500px) and (width >= 540px) {
  .caption {
    padding: 5px 10px 0;
  }
}
.about {
  gap: inherit;
}
/* The result needs a little more room than the layout leaves under the board. */
.with-result {
  --under-board: 20px;
}
.under-board {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 12px;
  margin-top: 8px;
  padding: 6px 14px;
}
h1 {
  font-size: 1rem;
  letter-spacing: 0;
}
time {
  color: var(--on-bar-muted);
  white-space: nowrap;
}
</style>

<script setup lang="ts">
/** A replay's board, players, controls and result. */
import { computed } from "vue";
import MatchVerdict from "@/features/matches/MatchVerdict.vue";
import ParticipantCards from "@/features/matches/ParticipantCards.vue";
import ArenaLayout from "@/games/ArenaLayout.vue";
import type { GameClient } from "@/games/interface";
import { participantOf, recordedParticipant } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import { dateAndTime } from "@/shared/i18n";
import { userId } from "@/shared/session";
import { usePlayback, type Playback } from "./playback";
import PlaybackBar from "./PlaybackBar.vue";

const props = defineProps<{ replay: Schemas["Replay"]; game: GameClient; title: string; pauseAt?: number }>();
defineSlots<{ default?(props: { playback: Playback }): unknown; actions?(props: { step: number }): unknown }>();
const { match, record, scene, frames } = props.replay;

const playback = usePlayback(props.replay, props.game, props.pauseAt);
const participants = computed(() => match?.players.map(participantOf) ?? record.players.map(recordedParticipant));
const names = computed(() => participants.value.map((each) => each.name));
const found = match?.players.findIndex((player) => userId.value && player.user?.id === userId.value);
const ownSeat = found === -1 ? undefined : found;
</script>

<template>
  <ArenaLayout :aspect="game.aspect">
    <template #players>
      <ParticipantCards :participants :game :own-seat />
    </template>
    <template #board>
      <div class="caption">
        <h1 class="truncate">{{ title }}</h1>
        <time v-if="match" class="small" :datetime="match.started_at">{{ dateAndTime(match.started_at) }}</time>
      </div>
      <component
        :is="game.Board"
        :scene
        :view="frames[playback.step] ?? {}"
        :step="playback.step"
        :names
        :seat="ownSeat"
        :glide-ms="playback.stepMs"
      />
    </template>
    <PlaybackBar :playback />
    <slot :playback />
    <section class="card stack">
      <MatchVerdict :result="record.result" :participants :game />
      <div v-if="$slots.actions" class="row even"><slot name="actions" :step="playback.step" /></div>
    </section>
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
h1 {
  font-size: 1rem;
  letter-spacing: 0;
}
time {
  color: var(--on-bar-muted);
  white-space: nowrap;
}
</style>

<script setup lang="ts">
/** Plays a game's demo replay in a loop. */
import { useIntervalFn, usePreferredReducedMotion } from "@vueuse/core";
import { computed, ref } from "vue";
import type { GameClient } from "@/games/interface";
import { recordedParticipant } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";
import BoardCaption from "./BoardCaption.vue";

/** A game whose steps are shorter than this runs in real time, and is shown at its own pace. */
const REAL_TIME_MS = 100;
const TURN_MS = 260;
const RESTING_MS = 2000;

const props = defineProps<{ game: GameClient; showcase: Schemas["Replay"] }>();
const { scene, frames, record, pace_ms } = props.showcase;
const stepMs = props.game.replayStepMs ?? (pace_ms && pace_ms < REAL_TIME_MS ? pace_ms : TURN_MS);
const restingSteps = Math.ceil(RESTING_MS / stepMs);
const participants = computed(() => record.players.map(recordedParticipant));
const names = computed(() => participants.value.map((each) => each.name));
// The demo opens in mid-match, when there is something to see.
const tick = ref(Math.floor(frames.length / 3));
const step = computed(() => Math.min(tick.value % (frames.length + restingSteps), frames.length - 1));
const { isActive, pause, resume } = useIntervalFn(() => tick.value++, stepMs, {
  immediate: usePreferredReducedMotion().value !== "reduce",
});
</script>

<template>
  <BoardCaption :participants :game>
    <button class="badge" :title="t(isActive ? 'replay.pause' : 'replay.play')" @click="isActive ? pause() : resume()">
      <AppIcon :name="isActive ? 'pause' : 'play'" />
      {{ t("welcome.demo") }}
    </button>
  </BoardCaption>
  <component :is="game.Board" :scene :view="frames[step] ?? {}" :step :names :glide-ms="stepMs" />
</template>

<script setup lang="ts">
/** Plays a replay on its game's board, and leads on to the next slide at its end. */
import { useTimeout } from "@vueuse/core";
import { watch, watchEffect } from "vue";
import { usePlayback } from "@/features/replay/playback";
import type { GameClient } from "@/games/interface";
import type { Schemas } from "@/shared/api/types";
import type { Presenter } from "./presenter";

const props = defineProps<{ replay: Schemas["Replay"]; game: GameClient; over: boolean; presenter: Presenter }>();
/** The time in which the audience sees who has which side. */
const LEAD_IN_MS = 1200;

const playback = usePlayback(props.replay, props.game, 0);
const { ready, start } = useTimeout(() => LEAD_IN_MS / Math.sqrt(props.presenter.speed), { controls: true });

watch(
  () => props.over,
  (over) => {
    playback.seek(over ? playback.lastStep : 0);
    start();
  },
  { immediate: true, flush: "sync" },
);
watchEffect(() => playback.setSpeed(props.presenter.speed));
watch(
  () => [ready.value && props.presenter.running && !props.over, playback.step === playback.lastStep],
  ([wanted, atEnd]) => {
    if (wanted && atEnd) props.presenter.next();
    else if (wanted !== playback.playing) playback.toggle();
  },
);
</script>

<template>
  <div class="board-frame">
    <component
      :is="game.Board"
      :scene="replay.scene"
      :view="replay.frames[playback.step] ?? {}"
      :step="playback.step"
      :glide-ms="playback.stepMs"
    />
  </div>
</template>

<style scoped>
.board-frame {
  box-shadow: 0 0 0 0.08em var(--panel);
}
</style>

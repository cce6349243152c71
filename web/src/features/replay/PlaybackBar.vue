<script setup lang="ts">
/** A replay's controls and their keyboard shortcuts. */
import { useEventListener } from "@vueuse/core";
import { computed } from "vue";
import { t } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { isKeyHandledElsewhere } from "@/shared/ui/shortcuts";
import { SPEEDS, type Playback } from "./playback";

const { playback } = defineProps<{ playback: Playback; compact?: boolean }>();

const first = () => playback.seek(0);
const back = () => playback.seek(playback.step - 1);
const forward = () => playback.seek(playback.step + 1);
const last = () => playback.seek(playback.lastStep);
const shiftSpeed = (by: number) => playback.setSpeed(SPEEDS[SPEEDS.indexOf(playback.speed) + by]);
const valueOf = (event: Event) => Number((event.target as HTMLInputElement).value);

function moment(step: number) {
  if (!playback.realTime) return step;
  const seconds = Math.floor((step * playback.paceMs) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const position = computed(() => {
  const { step, stepsPlayed } = playback;
  const reached = `${moment(Math.min(step, stepsPlayed))} / ${moment(stepsPlayed)}`;
  return step > stepsPlayed ? `${reached} · ${t("replay.end")}` : reached;
});

const shortcuts: Record<string, () => void> = {
  " ": () => playback.toggle(),
  Home: first,
  ArrowLeft: back,
  ArrowRight: forward,
  End: last,
  "-": () => shiftSpeed(-1),
  "+": () => shiftSpeed(1),
  "=": () => shiftSpeed(1),
};

useEventListener("keydown", (event) => {
  const shortcut = shortcuts[event.key];
  const pressesButton = event.key === " " && event.target instanceof Element && event.target.matches("button, summary");
  if (!shortcut || pressesButton || isKeyHandledElsewhere(event)) return;
  event.preventDefault();
  shortcut();
});
</script>

<template>
  <section class="playback card stack" :class="{ compact }">
    <div class="line">
      <input
        type="range"
        :min="playback.firstStep"
        :max="playback.lastStep"
        :value="playback.step"
        :aria-label="t('replay.position')"
        @input="playback.seek(valueOf($event))"
      />
      <span class="position tabular-nums small">{{ position }}</span>
      <select
        class="input"
        :value="playback.speed"
        :aria-label="t('replay.speed')"
        @change="playback.setSpeed(valueOf($event))"
      >
        <option v-for="speed in SPEEDS" :key="speed" :value="speed">{{ t("replay.times", { speed }) }}</option>
      </select>
    </div>
    <div class="row even">
      <button class="button square" :aria-label="t('replay.first')" @click="first"><AppIcon name="first" /></button>
      <button class="button square" :aria-label="t('replay.back')" @click="back"><AppIcon name="left" /></button>
      <button
        class="button square primary"
        :aria-label="t(playback.playing ? 'replay.pause' : 'replay.play')"
        @click="playback.toggle"
      >
        <AppIcon :name="playback.playing ? 'pause' : 'play'" />
      </button>
      <button class="button square" :aria-label="t('replay.forward')" @click="forward"><AppIcon name="right" /></button>
      <button class="button square" :aria-label="t('replay.last')" @click="last"><AppIcon name="last" /></button>
    </div>
    <p v-if="!compact" class="muted small keyboard-only">{{ t("replay.keys") }}</p>
  </section>
</template>

<style scoped>
.playback {
  gap: 10px;
}
.compact {
  gap: 6px;
  padding: 10px;
}
.line {
  display: flex;
  align-items: center;
  gap: 8px;
}
input {
  flex: 1;
  min-width: 0;
  height: 32px;
  margin: 0;
  accent-color: var(--accent);
}
.position {
  min-width: 4em;
  text-align: right;
  white-space: nowrap;
}
select {
  width: auto;
  min-height: 36px;
  padding: 4px;
}
</style>

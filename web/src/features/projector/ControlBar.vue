<script setup lang="ts">
/** The presenter's buttons. A click does not focus them, so that Space still means "next". */
import AppIcon from "@/shared/ui/AppIcon.vue";
import type { IconName } from "@/shared/ui/icons";
import { soundOn } from "@/shared/sound/cues";
import { msg } from "./messages";
import type { Presenter } from "./presenter";

const { presenter } = defineProps<{ presenter: Presenter; exit: string }>();

const buttons = (): { label: string; icon?: IconName; text?: string; press(): unknown }[] => [
  { label: msg("control.back"), icon: "left", press: presenter.back },
  {
    label: msg(presenter.paused ? "control.resume" : "control.pause"),
    icon: presenter.paused ? "play" : "pause",
    press: presenter.togglePause,
  },
  { label: msg("control.next"), icon: "right", press: presenter.next },
  { label: msg("control.slower"), text: "−", press: () => presenter.changeSpeed(-1) },
  { label: msg("control.faster"), text: "+", press: () => presenter.changeSpeed(1) },
  { label: msg("control.match"), press: () => presenter.skip("match") },
  { label: msg("control.round"), press: () => presenter.skip("round") },
  {
    label: msg(soundOn.value ? "control.mute" : "control.unmute"),
    icon: soundOn.value ? "sound" : "muted",
    press: () => (soundOn.value = !soundOn.value),
  },
  { label: msg("control.fullscreen"), icon: "fullscreen", press: presenter.fullscreen.toggle },
  { label: msg("control.keys"), text: "?", press: presenter.toggleHelp },
];
</script>

<template>
  <nav @mousedown.prevent @click.stop>
    <button
      v-for="({ label, icon, text, press }, index) in buttons()"
      :key="index"
      :title="label"
      :aria-label="label"
      @click="press()"
    >
      <AppIcon v-if="icon" :name="icon" />
      <template v-else>{{ text ?? label }}</template>
    </button>
    <RouterLink :to="exit" :title="msg('control.leave')" :aria-label="msg('control.leave')">
      <AppIcon name="exit" />
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  position: absolute;
  inset: auto 8px 8px;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  width: fit-content;
  margin-inline: auto;
  border-radius: var(--radius);
  background: var(--night);
  font-size: 1rem;
  box-shadow: 0 0 0 1px var(--panel);
  transition: opacity 0.3s;
}
nav > * {
  display: grid;
  place-items: center;
  min-width: 44px;
  height: 44px;
  padding-inline: 10px;
  border: 0;
  border-radius: var(--radius);
  background: none;
  color: var(--dim);
  cursor: pointer;
}
nav > :hover {
  background: var(--panel);
}
</style>

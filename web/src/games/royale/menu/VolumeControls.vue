<script setup lang="ts">
/** A switch and a slider each for the music and the sound effects. */
import { soundOn } from "@/shared/sound/cues";
import { msg } from "../messages";
import { atFullVolume } from "../sound/effects";
import { play } from "../sound/player";
import { CHANNELS, MAX_LEVEL, volumes } from "../sound/volumes";
</script>

<template>
  <div class="volumes">
    <template v-for="channel in CHANNELS" :key="channel">
      <label class="label">
        <input v-model="volumes[channel].value.on" type="checkbox" />
        {{ msg(`volume.${channel}`) }}
      </label>
      <input
        v-model.number="volumes[channel].value.level"
        type="range"
        :max="MAX_LEVEL"
        :disabled="!volumes[channel].value.on"
        :aria-label="msg('volume.of', { channel: msg(`volume.${channel}`) })"
        @change="channel === 'effects' && play(atFullVolume('cube'))"
      />
      <span class="level label tabular-nums" aria-hidden="true">{{ volumes[channel].value.level }}</span>
    </template>
    <p v-if="!soundOn" class="note warn row spread">
      {{ msg("volume.muted") }}
      <button class="link" @click="soundOn = true">{{ msg("volume.unmute") }}</button>
    </p>
  </div>
</template>

<style scoped>
.volumes {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) 1.3em;
  align-items: center;
  gap: 0 12px;
}
label {
  display: flex;
  align-items: center;
  gap: 8px;
}
input {
  margin: 0;
  cursor: pointer;
}
[type="checkbox"] {
  width: 18px;
  height: 18px;
}
[type="range"] {
  height: 36px;
}
.level {
  text-align: right;
}
.note {
  grid-column: 1 / -1;
}
</style>

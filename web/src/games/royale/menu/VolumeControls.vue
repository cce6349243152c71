<script setup lang="ts">
import { soundOn } from "@/sound/cues";
import { nearby } from "../sound/effects";
import { play } from "../sound/player";
import { CHANNELS, LOUDEST, volumes } from "../sound/volumes";
import { say } from "../words";
</script>

<template>
  <div class="volumes">
    <template v-for="channel in CHANNELS" :key="channel">
      <label class="label">
        <input v-model="volumes[channel].value.on" type="checkbox" />
        {{ say(`volume.${channel}`) }}
      </label>
      <input
        v-model.number="volumes[channel].value.level"
        type="range"
        :max="LOUDEST"
        :disabled="!volumes[channel].value.on"
        :aria-label="say('volume.of', { channel: say(`volume.${channel}`) })"
        @change="channel === 'effects' && play(nearby('cube'))"
      />
      <span class="level label figures" aria-hidden="true">{{ volumes[channel].value.level }}</span>
    </template>
    <p v-if="!soundOn" class="note warn row spread">
      {{ say("volume.muted") }}
      <button class="link" @click="soundOn = true">{{ say("volume.unmute") }}</button>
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

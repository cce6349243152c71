<script setup lang="ts">
/** The list of the presenter's keys. */
import { msg } from "./messages";

const lines = (): [string[], string][] => [
  [["→", "PageDown", msg("help.space")], msg("help.next")],
  [["←", "PageUp"], msg("control.back")],
  [["M", "R"], msg("help.skip")],
  [["Shift M", "Shift R"], msg("help.skipBack")],
  [["P"], msg("control.pause")],
  [["−", "+"], msg("help.speed")],
  [["B", "."], msg("help.blank")],
  [["F", "F5"], msg("control.fullscreen")],
  [["Home"], msg("help.home")],
];
</script>

<template>
  <dl>
    <template v-for="[keys, effect] in lines()" :key="effect">
      <dt>
        <kbd v-for="key in keys" :key>{{ key }}</kbd>
      </dt>
      <dd>{{ effect }}</dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  position: absolute;
  z-index: 2;
  inset: 0;
  display: grid;
  grid-template-columns: auto auto;
  place-content: center;
  gap: 0.6em 0;
  margin: 0;
  background: var(--night);
  font-size: 0.9em;
}
dt {
  text-align: right;
}
dd {
  margin-left: 1em;
}
kbd {
  margin-left: 0.4em;
  font-size: 0.8em;
}
</style>

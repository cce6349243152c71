<script setup lang="ts">
/** The rules and controls. */
import { msg } from "../messages";
import { EMOTES } from "../view";

const RULES = ["cubes", "charge", "bushes", "poison", "trophies"] as const;
</script>

<template>
  <div class="how stack muted small">
    <p>{{ msg("help.goal") }}</p>
    <dl class="keyboard-only">
      <dt>
        <kbd v-for="key in 'WASD'" :key>{{ key }}</kbd>
      </dt>
      <dd>{{ msg("help.move") }}</dd>
      <dt>
        <kbd>{{ msg("help.left") }}</kbd>
      </dt>
      <dd>{{ msg("help.attack") }}</dd>
      <dt>
        <kbd>{{ msg("help.right") }}</kbd>
      </dt>
      <dd>{{ msg("help.cast") }}</dd>
      <dt>
        <kbd v-for="key in [msg('help.space'), 'E']" :key>{{ key }}</kbd>
      </dt>
      <dd>{{ msg("help.quick") }}</dd>
      <dt>
        <kbd>{{ `1–${EMOTES.length}` }}</kbd>
      </dt>
      <dd>{{ msg("help.emote") }}</dd>
    </dl>
    <p class="touch-only">{{ msg("help.touch") }}</p>
    <ul>
      <li v-for="rule in RULES" :key="rule">{{ msg(`help.${rule}`) }}</li>
    </ul>
  </div>
</template>

<style scoped>
.how {
  gap: 10px;
  text-align: left;
}
@media not (pointer: coarse) {
  dl {
    display: grid;
  }
}
dl {
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 6px 10px;
  margin: 0;
}
dt {
  display: flex;
  gap: 3px;
  color: var(--ink);
}
dd {
  margin: 0;
  line-height: 1.25;
}
ul {
  display: grid;
  gap: 4px;
  padding-left: 1.1em;
  list-style: disc;
}
</style>

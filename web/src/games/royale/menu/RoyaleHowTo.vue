<script setup lang="ts">
import { EMOTES } from "../view";
import { say } from "../words";

const RULES = ["cubes", "charge", "bushes", "poison"] as const;
</script>

<template>
  <div class="how stack muted small">
    <p>{{ say("help.goal") }}</p>
    <dl class="keyboard-only">
      <dt>
        <kbd v-for="key in 'WASD'" :key>{{ key }}</kbd>
      </dt>
      <dd>{{ say("help.move") }}</dd>
      <dt>
        <kbd>{{ say("help.left") }}</kbd>
      </dt>
      <dd>{{ say("help.attack") }}</dd>
      <dt>
        <kbd>{{ say("help.right") }}</kbd>
      </dt>
      <dd>{{ say("help.cast") }}</dd>
      <dt>
        <kbd v-for="key in [say('help.space'), 'E']" :key>{{ key }}</kbd>
      </dt>
      <dd>{{ say("help.quick") }}</dd>
      <dt>
        <kbd>{{ `1–${EMOTES.length}` }}</kbd>
      </dt>
      <dd>{{ say("help.emote") }}</dd>
    </dl>
    <p class="touch-only">{{ say("help.touch") }}</p>
    <ul>
      <li v-for="rule in RULES" :key="rule">{{ say(`help.${rule}`) }}</li>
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

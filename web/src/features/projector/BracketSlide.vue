<script setup lang="ts">
/** The bracket around the next match, with only the results that the show has reached. */
import { computed } from "vue";
import { bracketAround, roundCount } from "./bracket";
import BracketBox from "./BracketBox.vue";
import { msg, roundName } from "./messages";
import type { Entrant, Pairing } from "./slides";

const props = defineProps<{ pairings: Pairing[]; current: Pairing; entrants: Map<number, Entrant> }>();
const rounds = computed(() => roundCount(props.pairings));
const bracket = computed(() => bracketAround(props.pairings, props.current));
</script>

<template>
  <section>
    <header>
      <h1>{{ roundName(current, rounds) }}</h1>
      <p v-if="bracket.parts > 1">{{ msg("part", { part: bracket.part, parts: bracket.parts }) }}</p>
    </header>
    <div class="bracket" :class="{ roomy: bracket.columns.length < 3 }">
      <div
        v-for="(boxes, column) in bracket.columns"
        :key="column"
        class="round enters"
        :style="{ '--delay': `${column / 10}s` }"
      >
        <div v-for="box in boxes" :key="box.pairing.slot" class="place">
          <BracketBox :box :entrants :label="boxes.length === 1 ? roundName(box.pairing, rounds) : undefined" />
        </div>
        <div v-if="bracket.thirdPlace && boxes.length === 1" class="third">
          <BracketBox :box="bracket.thirdPlace" :entrants :label="msg('round.third')" />
        </div>
      </div>
    </div>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.3em;
}
header {
  display: flex;
  align-items: baseline;
  gap: 1em;
}
header p {
  color: var(--dim);
}
.bracket {
  --gap: 1.4em;
  --link: 0.1em solid #5b68a3;
  display: flex;
  justify-content: center;
  gap: var(--gap);
}
.roomy {
  font-size: 1.2em;
}
.round {
  position: relative;
  display: grid;
  flex: 0 1 16em;
  grid-auto-rows: 1fr;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
}
.place {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
}
.round:not(:last-child) .place::after,
.round:not(:first-child) .place::before {
  position: absolute;
  width: calc(var(--gap) / 2);
  content: "";
}
.place::before {
  right: 100%;
  border-top: var(--link);
}
.place::after {
  left: 100%;
  height: 50%;
  border-right: var(--link);
}
.place:nth-child(odd)::after {
  top: 50%;
  border-top: var(--link);
}
.place:nth-child(even)::after {
  bottom: 50%;
  border-bottom: var(--link);
}
.third {
  position: absolute;
  inset: auto 0 0.5em;
}
@media (orientation: portrait) {
  .bracket {
    --gap: 0.8em;
    font-size: 0.8em;
  }
}
</style>

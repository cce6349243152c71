<script setup lang="ts">
/** The two sides of a match, face to face: before its games, and after them with the result. */
import { computed } from "vue";
import EntrantName from "./EntrantName.vue";
import EntrantPicture from "./EntrantPicture.vue";
import { msg, nameOf, pointsText, roundName } from "./messages";
import type { Entrant, Pairing } from "./slides";

const props = defineProps<{
  pairing: Pairing;
  rounds: number;
  sides: (Entrant | undefined)[];
  decided: boolean;
  /** Whether the seeds were earned in an earlier stage, and not drawn. */
  seeded: boolean;
}>();
const winner = computed(() => (props.decided ? Number(props.pairing.winner === props.pairing.second) : undefined));
const outcome = computed(() => {
  const { third_place, round } = props.pairing;
  return msg(`outcome.${third_place ? "third" : round === props.rounds ? "final" : "on"}`);
});
const how = computed(() => (props.decided ? props.pairing.decided_by : null));
</script>

<template>
  <section>
    <h1>{{ roundName(pairing, rounds) }}</h1>
    <div
      v-for="(entrant, side) in sides"
      :key="side"
      class="side enters"
      :class="{ won: side === winner, lost: decided && side !== winner }"
      :style="{ '--from': side ? '8em' : '-8em', gridColumn: 1 + 2 * side }"
    >
      <p v-if="side === winner" class="outcome enters">{{ outcome }}</p>
      <EntrantPicture :entrant class="picture" />
      <EntrantName :entrant :room="11" class="who" />
      <p v-if="seeded" class="seed">{{ msg("seed", { seed: entrant?.seed }) }}</p>
    </div>
    <p :key="`${how}`" class="middle enters">
      {{ how && how !== "walkover" ? pairing.points.map(pointsText).join(":") : msg("versus") }}
    </p>
    <p class="reason" role="status">
      <template v-if="how === 'seed'">{{ msg(seeded ? "bySeed" : "byLot") }}</template>
      <template v-else-if="how === 'walkover'">{{ msg("walkover", { name: nameOf(sides[1 - winner!]) }) }}</template>
    </p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: 1fr auto 1fr / minmax(0, 15em) auto minmax(0, 15em);
  justify-content: center;
  gap: 1.4em 0.7em;
  text-align: center;
}
h1,
.reason {
  grid-column: 1 / -1;
}
h1 {
  align-self: center;
}
.reason {
  color: var(--dim);
}
.side {
  position: relative;
  display: flex;
  flex-direction: column;
  grid-row: 2;
  align-items: center;
  gap: 0.5em;
  padding: 1.5em 0.6em 1.2em;
  border-radius: 0.8em;
  background: var(--panel);
}
.won {
  box-shadow:
    0 0 0 0.15em var(--gold),
    0 0 3em #ffc53d77;
}
.lost {
  opacity: 0.7;
  scale: 0.9;
}
.picture {
  font-size: 2.6em;
}
.who {
  font-size: 1.7em;
}
.seed {
  color: var(--dim);
  font-size: 0.85em;
}
.outcome {
  --from: 0 0.8em;
  --delay: 0.3s;
  position: absolute;
  top: -0.9em;
  padding: 0.25em 0.8em;
  border-radius: 1em;
  background: var(--gold);
  color: var(--night);
  font-size: 1.15em;
  white-space: nowrap;
}
.middle {
  --delay: 0.2s;
  grid-area: 2 / 2;
  align-self: center;
  color: var(--gold);
  font-size: 2.6em;
  font-weight: 900;
}
</style>

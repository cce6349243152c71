<script setup lang="ts">
/** A knockout's bracket. A large one starts from a later round, and the earlier ones can be chosen. */
import { computed, useId } from "vue";
import { useHistoryState } from "../historyState";
import { msg } from "./messages";
import PairingCard from "./PairingCard.vue";
import { knockoutRound, lastRound, type Entrants, type Pairing } from "./pairings";

const ROUNDS_AT_ONCE = 4;

const { pairings } = defineProps<{ pairings: Pairing[]; entrants: Entrants }>();
const id = useId();
const rounds = computed(() => lastRound(pairings));
const latestStart = computed(() => Math.max(1, rounds.value - ROUNDS_AT_ONCE + 1));
const chosen = useHistoryState<number>("round");
const from = computed({
  get: () => Math.min(chosen.value ?? pairings.find(({ finished }) => !finished)?.round ?? Infinity, latestStart.value),
  set: (round) => (chosen.value = round),
});

const columns = computed(() =>
  Array.from({ length: Math.min(ROUNDS_AT_ONCE, rounds.value) }, (_, index) => {
    const round = from.value + index;
    const ofRound = pairings.filter((each) => each.round === round && !each.third_place);
    return { round, pairings: ofRound.sort((one, other) => one.slot - other.slot) };
  }),
);
const thirdPlace = computed(() => pairings.find(({ third_place }) => third_place));
</script>

<template>
  <div v-if="latestStart > 1" class="field">
    <label class="label" :for="id">{{ msg("from") }}</label>
    <select :id v-model="from" class="input">
      <option v-for="round in latestStart" :key="round" :value="round">{{ knockoutRound(round, rounds) }}</option>
    </select>
  </div>
  <div class="bracket" tabindex="0" role="region" :aria-label="msg('bracket')">
    <section v-for="column in columns" :key="column.round">
      <h2 class="label">{{ knockoutRound(column.round, rounds) }}</h2>
      <ol>
        <li v-for="pairing in column.pairings" :key="pairing.slot"><PairingCard :pairing :entrants seeds /></li>
      </ol>
    </section>
  </div>
  <section v-if="thirdPlace" class="third field">
    <h2 class="label">{{ msg("thirdPlace") }}</h2>
    <PairingCard :pairing="thirdPlace" :entrants seeds />
  </section>
  <p class="muted small">{{ msg("aboutTies") }}</p>
</template>

<style scoped>
.bracket {
  --reach: 14px;
  display: grid;
  grid-auto-columns: minmax(190px, 300px);
  grid-auto-flow: column;
  gap: calc(2 * var(--reach));
  padding: 4px;
  overflow-x: auto;
}
.bracket section {
  display: flex;
  flex-direction: column;
}
ol {
  display: grid;
  flex: 1;
  grid-auto-rows: 1fr;
  grid-template-columns: minmax(0, 1fr);
}
li {
  position: relative;
  display: flex;
  align-items: center;
  padding-block: 6px;
}
/* The lines from two pairings meet, and go on to the pairing of their winners. */
section:not(:last-child) li::after,
section:not(:first-child) li::before {
  position: absolute;
  width: var(--reach);
  border: 0 solid var(--line-strong);
  content: "";
}
section:not(:first-child) li::before {
  right: 100%;
  border-top-width: 1px;
}
section:not(:last-child) li::after {
  left: 100%;
  height: 50%;
}
section:not(:last-child) li:nth-child(odd)::after {
  top: 50%;
  border-width: 1px 1px 0 0;
}
section:not(:last-child) li:nth-child(even)::after {
  top: 0;
  border-width: 0 1px 1px 0;
}
.third {
  max-width: 300px;
  padding-inline: 4px;
}
</style>

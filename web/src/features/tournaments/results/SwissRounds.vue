<script setup lang="ts">
/** The pairings of one Swiss round: the latest, until another is chosen. */
import { computed } from "vue";
import { useHistoryState } from "../historyState";
import SearchedList from "../SearchedList.vue";
import { msg } from "./messages";
import PairingCard from "./PairingCard.vue";
import { isOwn, lastRound, searchText, type Entrants, type Pairing } from "./pairings";

const { pairings, entrants } = defineProps<{ pairings: Pairing[]; entrants: Entrants }>();
const chosen = useHistoryState<number>("round");
const latest = computed(() => lastRound(pairings));
const current = computed(() => Math.min(chosen.value ?? Infinity, latest.value));
const sidesOf = ({ first, second }: Pairing) => [entrants.get(first), entrants.get(second)];
</script>

<template>
  <div class="tabs" role="group" :aria-label="msg('rounds')">
    <button v-for="round in latest" :key="round" :aria-current="round === current" @click="chosen = round">
      {{ msg("round", { round }) }}
    </button>
  </div>
  <SearchedList
    v-slot="{ shown }"
    :rows="pairings.filter(({ round }) => round === current)"
    :text-of="(pairing) => sidesOf(pairing).map(searchText).join(' ')"
    :always="(pairing) => sidesOf(pairing).some(isOwn)"
  >
    <div class="round">
      <PairingCard v-for="pairing in shown" :key="pairing.slot" :pairing :entrants />
    </div>
  </SearchedList>
</template>

<style scoped>
.round {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
  align-items: start;
  gap: 10px;
}
</style>

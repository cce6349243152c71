<script setup lang="ts">
/** Each entrant's points against each other one. Swiss has a column for each round instead, since few pairs meet. */
import { computed } from "vue";
import SearchedList from "../SearchedList.vue";
import type { Tournament } from "../tournament";
import { msg } from "./messages";
import {
  isOwn,
  lastRound,
  nameOf,
  score,
  searchText,
  toOpen,
  useOpenPairing,
  type Entrants,
  type Pairing,
} from "./pairings";

const { tournament, pairings, entrants } = defineProps<{
  tournament: Tournament;
  pairings: Pairing[];
  entrants: Entrants;
}>();
defineEmits<{ choose: [entryId: number] }>();
const opened = useOpenPairing();

const byRound = computed(() => tournament.format === "swiss");
const places = computed(() => new Map(tournament.standings.map(({ entry_id }, index) => [entry_id, index + 1])));
const columns = computed(() =>
  byRound.value
    ? Array.from({ length: lastRound(pairings) }, (_, index) => ({
        key: index + 1,
        name: msg("round", { round: index + 1 }),
      }))
    : tournament.standings.map((row) => ({ key: row.entry_id, name: nameOf(row) })),
);

const pairingAt = computed(() => {
  const found = new Map<string, Pairing>();
  for (const pairing of pairings) {
    const { first, second, round } = pairing;
    found.set(`${first} ${byRound.value ? round : second}`, pairing);
    found.set(`${second} ${byRound.value ? round : first}`, pairing);
  }
  return found;
});

function cellOf(own: number, column: number) {
  const pairing = pairingAt.value.get(`${own} ${column}`);
  if (!pairing) return { tone: !byRound.value && own === column ? "self" : "" };
  const [first = 0, second = 0] = pairing.points;
  const [other, won, lost] = pairing.first === own ? [pairing.second, first, second] : [pairing.first, second, first];
  if (!other) return { text: msg("bye"), tone: "muted" };
  return {
    pairing,
    text: pairing.games_played ? score(won) : "·",
    against: byRound.value && msg("against", { place: places.value.get(other) }),
    title: `${nameOf(entrants.get(own))} ${score(won)} – ${score(lost)} ${nameOf(entrants.get(other))}`,
    tone: !pairing.finished ? "muted" : won > lost ? "won" : won < lost ? "lost" : "",
  };
}
const cellsOf = (own: number) => columns.value.map(({ key }) => cellOf(own, key));
</script>

<template>
  <p class="muted small">{{ msg(byRound ? "aboutSwissTable" : "aboutCrossTable") }}</p>
  <SearchedList v-slot="{ shown }" :rows="tournament.standings" :text-of="searchText" :always="isOwn">
    <div class="scroller card flush" tabindex="0" role="region" :aria-label="msg('crossTable')">
      <table class="cross">
        <thead>
          <tr>
            <th scope="col" class="who">{{ msg("entrant") }}</th>
            <th scope="col">{{ msg("points") }}</th>
            <th v-for="({ key, name }, index) in columns" :key scope="col" :title="name">
              {{ byRound ? name : index + 1 }}
              <span v-if="!byRound" class="sr-only">{{ name }}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in shown" :key="row.entry_id" :aria-current="isOwn(row)">
            <th scope="row" class="who">
              <button class="truncate" :class="{ out: row.disqualified }" @click="$emit('choose', row.entry_id)">
                <span class="place muted">{{ places.get(row.entry_id) }}</span>
                {{ nameOf(row) }}
              </button>
            </th>
            <td>
              <strong>{{ score(row.points) }}</strong>
            </td>
            <td v-for="(cell, index) in cellsOf(row.entry_id)" :key="index" :class="cell.tone">
              <!-- The keyboard reaches these through the row's name, rather than by a thousand tab stops. -->
              <button
                v-if="cell.pairing"
                tabindex="-1"
                :title="cell.title"
                @click="opened = toOpen(cell.pairing, entrants)"
              >
                {{ cell.text }}
                <small v-if="cell.against">{{ cell.against }}</small>
              </button>
              <template v-else>{{ cell.text }}</template>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </SearchedList>
</template>

<style scoped>
.scroller.card {
  max-height: 80dvh;
  overflow: auto;
}
table {
  min-width: 100%;
  border-spacing: 0;
  font-size: 0.85rem;
  font-variant-numeric: tabular-nums;
  text-align: center;
  white-space: nowrap;
}
th,
td {
  min-width: 32px;
  padding: 0;
  border: solid var(--line);
  border-width: 0 1px 1px 0;
}
th {
  position: sticky;
  background: var(--surface);
}
thead th {
  z-index: 1;
  top: 0;
  padding: 8px 6px;
  color: var(--muted);
}
.who {
  left: 0;
  width: 1%;
  text-align: left;
}
thead .who {
  z-index: 2;
}
button {
  display: block;
  width: 100%;
  height: 32px;
  padding: 0 6px;
  border: 0;
  background: none;
  cursor: pointer;
  outline-offset: -2px;
}
button:hover {
  text-decoration: underline;
}
.who button {
  width: clamp(120px, 20vw, 200px);
  text-align: left;
}
.place {
  display: inline-block;
  min-width: 1.5em;
  font-weight: 400;
}
[aria-current="true"] th,
tbody tr:hover th {
  background: var(--accent-soft);
}
.out {
  text-decoration: line-through;
}
.won {
  background: var(--good-soft);
  color: var(--good);
  font-weight: 700;
}
.lost {
  background: var(--bad-soft);
  color: var(--bad);
}
.self {
  background: var(--line);
}
small {
  font-weight: 400;
}
</style>

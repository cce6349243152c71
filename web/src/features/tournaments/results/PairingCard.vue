<script setup lang="ts">
/** A pairing's two sides and their points. It opens the games, if there are any to come. */
import { computed } from "vue";
import { msg } from "./messages";
import { isOwn, nameOf, score, toOpen, useOpenPairing, type Entrants, type Pairing } from "./pairings";

const { pairing, entrants, caption } = defineProps<{
  pairing: Pairing;
  entrants: Entrants;
  caption?: string;
  seeds?: boolean;
}>();
const opened = useOpenPairing();
const target = computed(() => toOpen(pairing, entrants));

const sides = computed(() =>
  [pairing.first, pairing.second].map((id, side) => {
    const entrant = entrants.get(id);
    return {
      name: id ? nameOf(entrant) : msg(pairing.decided_by === "bye" ? "bye" : "unknown"),
      seed: entrant?.seed,
      points: pairing.games_played ? score(pairing.points[side] ?? 0) : "",
      class: { muted: !id, won: !!id && id === pairing.winner, own: isOwn(entrant), out: entrant?.disqualified },
    };
  }),
);
const remark = computed(() => {
  const { decided_by, finished, games_played: played, games: total } = pairing;
  const how = decided_by === "seed" || decided_by === "walkover" ? msg(`decided.${decided_by}`) : undefined;
  return [caption, target.value && !finished ? msg("played", { played, total }) : how].filter(Boolean).join(" · ");
});
</script>

<template>
  <component :is="target ? 'button' : 'div'" class="pairing" @click="opened = target">
    <span v-for="(side, index) in sides" :key="index" class="side" :class="side.class">
      <span v-if="seeds" class="seed muted">{{ side.seed }}</span>
      <span class="name truncate">{{ side.name }}</span>
      <span v-if="side.class.won" class="sr-only">{{ msg("winner") }}</span>
      <span class="tabular-nums">{{ side.points }}</span>
    </span>
    <span v-if="remark" class="remark muted">{{ remark }}</span>
  </component>
</template>

<style scoped>
.pairing {
  display: block;
  width: 100%;
  padding: 0;
  overflow: hidden;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-small);
  background: var(--surface);
  font-size: 0.9rem;
  text-align: left;
}
button {
  cursor: pointer;
}
button:hover {
  border-color: var(--accent);
}
.side {
  position: relative;
  display: flex;
  align-items: baseline;
  gap: 8px;
  padding: 5px 10px;
}
.name {
  flex: 1;
}
.seed {
  min-width: 1.2em;
  font-size: 0.75rem;
}
.won {
  font-weight: 700;
  box-shadow: inset 4px 0 var(--good);
}
.own {
  background: var(--accent-soft);
}
.out .name {
  text-decoration: line-through;
}
.remark {
  display: block;
  padding: 2px 10px;
  border-top: 1px solid var(--line);
  font-size: 0.75rem;
}
</style>

<script setup lang="ts">
/** The first slide: what the tournament is. */
import { cardOf } from "@/games/cards";
import type { Schemas } from "@/shared/api/types";
import { msg } from "./messages";

defineProps<{ tournament: Schemas["Tournament"]; ready: boolean }>();
</script>

<template>
  <section>
    <div class="emblem enters"><component :is="cardOf(tournament.game).Emblem" /></div>
    <p v-if="tournament.group_name" class="group truncate">{{ tournament.group_name }}</p>
    <div class="title enters" :class="{ long: tournament.title.length > 24 }">
      <h1>{{ tournament.title }}</h1>
    </div>
    <p class="facts">
      {{ cardOf(tournament.game).title() }} · {{ msg(`format.${tournament.format}`) }} ·
      {{ msg("entrants", { count: tournament.entrants }) }}
    </p>
    <p v-if="ready" class="hint">{{ msg("begin") }}</p>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 0.6em;
  text-align: center;
}
.emblem {
  display: grid;
  flex: none;
  width: 5.5em;
  height: 5.5em;
  overflow: hidden;
  border-radius: 22%;
  box-shadow: 0 0 3em #6f86ff66;
}
.group {
  flex: none;
  max-width: 100%;
  color: var(--dim);
}
.title {
  --delay: 0.15s;
  font-size: 1.9em;
  overflow-wrap: anywhere;
  text-wrap: balance;
}
.long {
  font-size: 1.1em;
}
.facts {
  color: var(--gold);
  font-size: 1.2em;
}
.hint {
  color: var(--dim);
  font-size: 0.65em;
  font-weight: 500;
}
</style>

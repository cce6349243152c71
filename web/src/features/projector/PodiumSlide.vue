<script setup lang="ts">
/** The podium, filled from third place up. At the end, staff can reveal results that were hidden. */
import { computed, ref } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import EntrantName from "./EntrantName.vue";
import EntrantPicture from "./EntrantPicture.vue";
import FallingConfetti from "./FallingConfetti.vue";
import { msg, pointsText } from "./messages";
import type { Standing } from "./slides";
import TrophyCup from "./TrophyCup.vue";

const props = defineProps<{ tournament: Schemas["Tournament"]; rows: Standing[]; from: number }>();
const NAMES_A_STEP = 6;
const complete = computed(() => props.from === 1);
const steps = computed(() =>
  [1, 2, 3].map((rank) => ({ rank, rows: props.rows.filter((row) => row.rank === rank && rank >= props.from) })),
);

/** It looks only down the table, so it tells nothing of the places to come. */
const leadsOnTieBreak = (row: Standing) =>
  props.tournament.standings.some((other) => other.points === row.points && (other.rank ?? 0) > row.rank);

const { busy, problem, attempt } = useAttempt();
const revealed = ref(false);

async function reveal() {
  const params = { path: { tournament_id: props.tournament.id } };
  await unwrap(api.PATCH("/api/v1/tournaments/{tournament_id}", { params, body: { results_hidden: false } }));
  await invalidate(["projector"]);
  revealed.value = true;
}
</script>

<template>
  <section>
    <FallingConfetti v-if="complete" />
    <h1 class="truncate">{{ tournament.title }}</h1>
    <ol aria-live="polite">
      <li v-for="{ rank, rows: [first, ...others] } in steps" :key="rank" :class="`rank-${rank}`">
        <div v-if="first" class="winners enters">
          <TrophyCup v-if="rank === 1 && others.length < 3" class="cup" />
          <template v-if="others.length">
            <EntrantName
              v-for="row in [first, ...others].slice(0, NAMES_A_STEP)"
              :key="row.entry_id"
              :entrant="row"
              alone
            />
            <p v-if="others.length >= NAMES_A_STEP">{{ msg("more", { count: others.length + 1 - NAMES_A_STEP }) }}</p>
          </template>
          <template v-else>
            <EntrantPicture :entrant="first" class="picture" />
            <EntrantName :entrant="first" :room="11" class="sole" />
          </template>
        </div>
        <div class="step">
          <span class="number">{{ rank }}</span>
          <span v-if="first && tournament.format !== 'knockout'" class="points">
            {{ msg("points", { points: pointsText(first.points) }) }}
            <template v-if="leadsOnTieBreak(first)">· {{ msg("onTieBreak") }}</template>
          </span>
        </div>
      </li>
    </ol>
    <footer v-if="complete">
      <ProblemNote :problem />
      <p v-if="tournament.standings.some((row) => row.disqualified)">{{ msg("unranked") }}</p>
      <button v-if="tournament.results_hidden" class="button primary" :disabled="busy" @click.stop="attempt(reveal)">
        {{ msg("reveal") }}
      </button>
      <p v-else-if="revealed" role="status">{{ msg("revealed") }}</p>
    </footer>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: auto minmax(0, 1fr) max(1.8em, 44px) / minmax(0, 40em);
  justify-content: center;
  text-align: center;
}
ol {
  position: relative;
  display: grid;
  grid-template: "second first third" minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.1fr) minmax(0, 1fr);
  gap: 0.3em;
}
li {
  display: flex;
  flex-direction: column;
  justify-content: end;
  gap: 0.4em;
}
.rank-1 {
  --metal: var(--gold);
  --height: 6em;
  grid-area: first;
}
.rank-1:has(.winners) {
  background: radial-gradient(closest-side, #ffc53d44, transparent);
}
.rank-2 {
  --metal: var(--silver);
  --height: 4.7em;
  grid-area: second;
}
.rank-3 {
  --metal: var(--bronze);
  --height: 3.6em;
  grid-area: third;
}
.winners {
  --from: 0 -3em;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.2em;
  font-size: 1.1em;
}
.cup {
  width: 3.8em;
}
.picture {
  font-size: 1.4em;
}
.sole {
  font-size: 1.45em;
}
.step {
  display: grid;
  flex: none;
  align-content: center;
  height: var(--height);
  border-radius: 0.4em 0.4em 0 0;
  background: linear-gradient(#ffffff55 0.3em, #ffffff00 0.3em, #00000033), var(--metal);
  color: var(--night);
}
.number {
  font-size: 2.2em;
  font-weight: 900;
  line-height: 1;
}
.points {
  font-size: 0.8em;
}
footer {
  display: flex;
  align-items: end;
  justify-content: space-between;
  gap: 1em;
  color: var(--dim);
  font-size: max(0.6em, 12px);
}
/* On a narrow screen the presenter's buttons would cover it. */
button {
  z-index: 1;
}
footer > :last-child {
  margin-left: auto;
}
</style>

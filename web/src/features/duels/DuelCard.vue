<script setup lang="ts">
/** One duel's progress, score and lost games. */
import { useTimeoutFn } from "@vueuse/core";
import { computed, shallowRef, watch } from "vue";
import { nameOf } from "@/features/league/entries";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import PlaceInLine from "@/shared/waiting/PlaceInLine.vue";
import { formatElo, verdictOf } from "./elo";
import { msg } from "./messages";

/** How long a duel that has begun must wait, or run, before the card says so. Owners take short turns. */
const STEADY_MS = 2500;

const props = defineProps<{ duel: Schemas["Duel"] }>();
defineEmits<{ stop: [] }>();

const score = computed(() => {
  const { wins: [won = 0, lost = 0] = [], draws = 0, faults: [faults = 0] = [] } = props.duel.score;
  return { won, lost, draws, faults, played: won + lost + draws };
});
const elo = computed(() => formatElo(props.duel.elo));
const title = computed(() => {
  const { version, opponent, opponent_version } = props.duel;
  return msg("title", {
    version,
    opponent: opponent ? nameOf({ ...opponent, version: opponent_version }) : msg("gone"),
  });
});
const progress = computed(() => msg("progress", { ...props.duel, played: score.value.played }));
const verdict = computed(() => {
  const { status, sprt, verdict, elo } = props.duel;
  if (status === "running") return undefined;
  if (sprt) return { good: verdict === "stronger", text: msg(`verdict.${verdict ?? "open"}`) };
  const shown = verdictOf(elo);
  return score.value.played ? { good: shown === "stronger", text: msg(`shown.${shown}`) } : undefined;
});

const waiting = shallowRef(props.duel.waiting ?? undefined);
const showWaiting = () => (waiting.value = props.duel.waiting ?? undefined);
const steady = useTimeoutFn(showWaiting, STEADY_MS);
watch(
  () => props.duel.waiting,
  (now, before) => {
    if (!now !== !before) steady.start();
    if (now && (waiting.value || !score.value.played)) showWaiting();
  },
);
const status = computed(() => {
  if (props.duel.status !== "running") return props.duel.status;
  // Until a game is in, the server may not yet have said whether the duel must wait.
  return waiting.value ? "waiting" : score.value.played ? "running" : "starting";
});
</script>

<template>
  <article class="duel card field">
    <h2>{{ title }}</h2>
    <p class="row spread muted small tabular-nums">
      {{ progress }}
      <span class="badge" :class="{ warn: duel.status === 'running' }" role="status">
        {{ msg(`status.${status}`) }}
      </span>
    </p>
    <progress v-if="duel.status === 'running'" :value="score.played" :max="duel.games" :aria-label="progress" />
    <template v-if="score.played">
      <dl class="stats">
        <div>
          <dt>{{ t("ladder.record") }}</dt>
          <dd>{{ score.won }} / {{ score.draws }} / {{ score.lost }}</dd>
        </div>
        <div>
          <dt>{{ msg("elo") }}</dt>
          <dd>{{ elo.difference }}</dd>
        </div>
      </dl>
      <p class="muted small tabular-nums">{{ msg(`interval.${elo.interval}`, elo) }}</p>
    </template>
    <p v-if="verdict" class="note" :class="{ good: verdict.good }">{{ verdict.text }}</p>
    <p v-if="score.faults" class="note warn">{{ msg("faults", { count: score.faults }) }}</p>
    <p v-if="duel.losses.length" class="losses row small">
      <span class="muted">{{ msg("losses") }}</span>
      <RouterLink
        v-for="({ id }, index) in duel.losses"
        :key="id"
        class="button square"
        :to="`/replay/${id}?step=last`"
        :aria-label="msg('loss', { number: index + 1 })"
      >
        {{ index + 1 }}
      </RouterLink>
    </p>
    <template v-if="duel.status === 'running'">
      <PlaceInLine class="small" :waiting />
      <button class="button" @click="$emit('stop')">{{ msg("stop") }}</button>
    </template>
  </article>
</template>

<style scoped>
.duel {
  gap: 8px;
}
h2 {
  font-size: 1rem;
}
progress {
  width: 100%;
  accent-color: var(--accent);
}
/* The line keeps its height, so the button below it stays still. */
.place {
  min-height: 1lh;
}
.losses {
  gap: 4px;
}
.losses span {
  width: 100%;
}
.losses .button {
  min-width: 30px;
  min-height: 32px;
}
</style>

<script setup lang="ts">
/** The result of the user's own match. The slot holds the ways to play again. */
import { computed, onMounted, useTemplateRef } from "vue";
import AnalyseLink from "@/features/analysis/AnalyseLink.vue";
import CauseList from "@/features/matches/CauseList.vue";
import type { GameClient } from "@/games/interface";
import { participantOf } from "@/games/participants";
import type { MatchSummary } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { dismissResult } from "@/shared/live/play";
import { outcomeOf } from "@/shared/live/results";
import { msg } from "./messages";

const props = defineProps<{ summary: MatchSummary; seat: number | null; game: GameClient; back?: string }>();

const outcome = computed(() => {
  const { result, status } = props.summary;
  if (result) return outcomeOf(result, props.seat);
  return status === "stopped" ? "stopped" : "void";
});

const heading = computed(() => {
  const places = props.summary.result?.places ?? [];
  if (outcome.value !== "lost" || places.length <= 2) return t(`result.${outcome.value}`);
  return msg("place", { place: places[props.seat ?? -1], count: places.length });
});

const consequence = computed(() => {
  const { rated, listed, players, unrated_reason } = props.summary;
  if (outcome.value === "void") return t("result.voidText");
  if (unrated_reason) return t(`unrated.${unrated_reason}`);
  if (!rated) return t("result.unrated");
  if (!listed) return t("result.short");
  const me = players[props.seat ?? -1];
  const before = me?.points ?? 0;
  return t("result.points", { before, after: before + (me?.points_change ?? 0) });
});

const outEarly = computed(() => {
  const { origin, listed, result } = props.summary;
  return origin === "queue" && !listed && !!result?.causes[props.seat ?? -1];
});

const card = useTemplateRef("card");
onMounted(() => {
  // Someone who is typing must not start a match with their next space.
  if (document.activeElement instanceof HTMLInputElement) return;
  card.value?.querySelector<HTMLElement>(".again")?.focus({ preventScroll: true });
});
</script>

<template>
  <!-- An arrow key that is still held must not scroll the board away. -->
  <section ref="card" class="result card" :class="outcome" @keydown.up.prevent @keydown.down.prevent>
    <div role="alert">
      <h2>{{ heading }}</h2>
    </div>
    <div id="outcome" class="why field">
      <CauseList
        v-if="summary.result"
        :result="summary.result"
        :participants="summary.players.map(participantOf)"
        :game
      />
      <p class="muted tabular-nums">{{ consequence }}</p>
      <p v-if="outEarly" class="muted">{{ t("result.outEarly") }}</p>
    </div>
    <slot />
    <div class="onward row even">
      <RouterLink v-if="summary.result" class="button" :to="`/replay/${summary.id}`">
        {{ t("result.replay") }}
      </RouterLink>
      <AnalyseLink v-if="summary.result" class="button" :game :match="summary.id" />
      <button class="button" @click="dismissResult">{{ back ?? t("result.back") }}</button>
    </div>
  </section>
</template>

<style scoped>
.result {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  animation:
    rise 0.25s ease-out,
    untouchable 0.6s;
}
h2 {
  font-size: 1.8rem;
  font-weight: 800;
  letter-spacing: -0.02em;
}
.won h2 {
  color: var(--good);
}
.lost h2 {
  color: var(--bad);
}
/* The button sits beside the heading, so that it is in view below the board however long the causes are. */
@media (width < 640px), (height < 500px) {
  .result {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    padding: 12px;
    font-size: 0.875rem;
  }
  h2 {
    font-size: 1.5rem;
    white-space: nowrap;
  }
  :deep(.again) {
    grid-area: 1 / 2;
    max-width: 46vw;
    min-height: 46px;
    padding-inline: 16px;
    line-height: 1.1;
    white-space: normal;
    font-size: 1rem;
  }
  .why,
  :deep(.rematch),
  .onward {
    grid-column: 1 / -1;
  }
  .why {
    gap: 0;
  }
  .onward .button {
    padding-inline: 8px;
  }
}
/* The card ignores taps at first, since it appears under a finger that is still tapping the pad. */
@keyframes untouchable {
  from,
  to {
    pointer-events: none;
  }
}
@keyframes rise {
  from {
    opacity: 0;
    translate: 0 10px;
  }
}
</style>

<script setup lang="ts">
/** The result of the user's own match. The slot holds the ways to play again. */
import { computed, onMounted, useTemplateRef } from "vue";
import AnalyseLink from "@/features/analysis/AnalyseLink.vue";
import CauseList from "@/features/matches/CauseList.vue";
import ShortMatchNote from "@/features/matches/ShortMatchNote.vue";
import type { GameClient } from "@/games/interface";
import { participantOf } from "@/games/participants";
import type { MatchSummary } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { dismissResult } from "@/shared/live/play";
import { outcomeOf } from "@/shared/live/results";
import { vPressGuard } from "@/shared/ui/pressGuard";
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

/** The place for one small button beside the heading. */
const corner = useTemplateRef("corner");
defineExpose({ corner });
</script>

<template>
  <!-- An arrow key that is still held must not scroll the board away. -->
  <section ref="card" v-press-guard class="result card" :class="outcome" @keydown.up.prevent @keydown.down.prevent>
    <div class="verdict" :class="{ 'over-pad': game.Controls }">
      <div class="heading">
        <div role="alert">
          <h2>{{ heading }}</h2>
        </div>
        <div ref="corner" class="corner" />
      </div>
      <div id="outcome" class="why field">
        <CauseList
          v-if="summary.result"
          :result="summary.result"
          :participants="summary.players.map(participantOf)"
          :game
        />
        <p class="muted tabular-nums">{{ consequence }}</p>
        <ShortMatchNote :match="summary" />
        <p v-if="outEarly" class="muted">{{ t("result.outEarly") }}</p>
      </div>
    </div>
    <div class="offers"><slot /></div>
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
  animation: rise 0.25s ease-out;
}
.verdict,
.offers {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: inherit;
}
.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
}
/* The button reaches into the card's padding, so that it pushes no other button off the screen. */
.corner {
  margin: -4px -4px -2px 0;
}
.offers:empty {
  display: none;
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
@media (width < 640px), (height < 500px) {
  .result {
    gap: 6px;
    padding: 8px 10px 10px;
    font-size: 0.875rem;
  }
  h2 {
    font-size: 1.5rem;
  }
  .verdict,
  .why {
    gap: 0;
  }
  .offers {
    display: flex;
    flex-wrap: wrap;
  }
  .offers > :deep(*) {
    flex: 1 1 100%;
  }
  .offers > :deep(.button) {
    flex-basis: auto;
    min-height: 44px;
    padding-inline: 12px;
    font-size: 1rem;
  }
  .onward {
    flex-wrap: nowrap;
    align-items: stretch;
    gap: 6px;
  }
  .onward .button {
    flex: auto;
    padding-inline: 6px;
    line-height: 1.1;
    text-align: center;
    white-space: normal;
  }
}
/* The words take the place of the controls, so that no button appears under the thumb that was playing. */
@media (any-pointer: coarse) and (orientation: portrait) {
  .over-pad {
    min-height: 122px;
  }
}
@media (height < 500px) and (width >= 540px) {
  .verdict {
    order: 1;
  }
  .corner {
    margin-top: 0;
  }
}
@keyframes rise {
  from {
    opacity: 0;
    translate: 0 10px;
  }
}
</style>

<script setup lang="ts">
/** The placings, shown once the player's hero is out and again with the result. The slot holds the buttons. */
import { computed } from "vue";
import { t } from "@/shared/i18n";
import type { LiveMatch } from "@/shared/live/match";
import AppIcon from "@/shared/ui/AppIcon.vue";
import RankMark from "@/shared/ui/RankMark.vue";
import { useParticipants } from "../../participants";
import HeroPortrait from "../HeroPortrait.vue";
import { msg } from "../messages";
import type { RoyaleScene, RoyaleView } from "../view";

const { match } = defineProps<{ match: LiveMatch }>();
const participants = useParticipants(() => match);
const scene = computed(() => match.scene as RoyaleScene | undefined);
const result = computed(() => match.summary?.result);

const rows = computed(() => {
  const places = result.value?.places ?? (match.view as RoyaleView | undefined)?.places ?? [];
  const decided = places.filter((place) => !place).length === 1;
  return places
    .map((place, seat) => ({
      seat,
      place: place || (decided ? 1 : 0),
      name: participants.value[seat]?.name,
      character: scene.value?.characters[seat],
    }))
    .sort((one, other) => one.place - other.place);
});
const own = computed(() => rows.value.find(({ seat }) => seat === match.seat));
const aborted = computed(() => !!match.summary && !result.value);

function trophiesAt(seat: number, place: number) {
  if (!match.summary)
    return (match.view as { earned?: number } | undefined)?.earned ?? scene.value?.trophies[place - 1];
  return match.summary.listed ? result.value?.scores[seat] : 0;
}

/** Whether the player has fewer trophies than their place earns, although they share it with nobody. */
function lostToEarlyQuits() {
  const { seat = 0, place = 0 } = own.value ?? {};
  const alone = rows.value.filter((row) => row.place === place).length === 1;
  return alone && (trophiesAt(seat, place) ?? 0) < (scene.value?.trophies[place - 1] ?? 0);
}

const heading = computed(() => {
  if (aborted.value) return t(match.summary?.status === "stopped" ? "result.stopped" : "result.void");
  if (!own.value?.place) return msg("placing.all");
  return own.value.place === 1 && rows.value[1]?.place !== 1
    ? msg("placing.won")
    : msg("placing.place", { place: own.value.place, count: rows.value.length });
});

const remark = computed(() => {
  const { summary, seat } = match;
  if (!summary) return msg("placing.pending");
  if (!summary.listed) return msg("placing.short");
  if (result.value?.causes[seat ?? -1] === "resigned") return msg("placing.resigned");
  if (lostToEarlyQuits()) return msg("placing.early");
  const player = summary.players[seat ?? -1];
  return msg("placing.total", { total: (player?.points ?? 0) + (player?.points_change ?? 0) });
});
</script>

<template>
  <section class="placing card" :class="{ won: own?.place === 1 && !aborted }">
    <header>
      <span v-if="own?.character" class="portrait" aria-hidden="true">
        <HeroPortrait :character="own.character" />
      </span>
      <div role="alert">
        <h2>{{ heading }}</h2>
        <p v-if="match.summary?.status === 'void'" class="muted small">{{ t("result.voidText") }}</p>
        <p v-else-if="own?.place && !aborted" class="row tabular-nums">
          <strong class="earned">
            <AppIcon name="cup" />
            <span class="sr-only">{{ msg("placing.earned") }}</span>
            +{{ trophiesAt(own.seat, own.place) }}
          </strong>
          <span class="muted small">{{ remark }}</span>
        </p>
      </div>
    </header>
    <div v-if="!aborted" class="scroller" tabindex="0">
      <ol class="small tabular-nums" :aria-label="msg('placing.all')">
        <li v-for="{ seat, place, name, character } in rows" :key="seat" :aria-current="seat === match.seat">
          <span class="place"><RankMark v-if="place" :rank="place" /></span>
          <span class="portrait" aria-hidden="true"><HeroPortrait v-if="character" :character /></span>
          <strong class="name truncate">{{ name }}</strong>
          <span v-if="!place" class="muted">{{ msg("placing.fighting") }}</span>
          <span v-else-if="result" class="muted">+{{ trophiesAt(seat, place) }}</span>
        </li>
      </ol>
    </div>
    <div class="actions row even"><slot /></div>
  </section>
</template>

<style scoped>
.placing {
  display: flex;
  flex-direction: column;
  gap: 12px;
  width: 560px;
  max-width: 100%;
  max-height: 100%;
  /* The stage does not scroll, and the notes about a rematch can push the last buttons off a phone. */
  overflow-y: auto;
  color: var(--ink);
  text-align: left;
  animation: arrive 0.35s ease-out;
}
header {
  display: flex;
  align-items: center;
  gap: 14px;
}
h2 {
  font-size: clamp(1.25rem, 5vmin, 1.9rem);
  font-weight: 800;
  letter-spacing: -0.02em;
}
.won {
  border-color: var(--action);
  background: radial-gradient(circle at 60px 50px, var(--warn-soft), var(--surface) 320px);
  box-shadow: 0 0 0 3px var(--action);
}
.portrait {
  display: grid;
  flex: none;
  width: 28px;
  height: 28px;
  overflow: hidden;
  border-radius: 25%;
}
header .portrait {
  width: clamp(52px, 14vmin, 84px);
  height: clamp(52px, 14vmin, 84px);
}
header .row {
  gap: 2px 8px;
}
.earned {
  display: flex;
  align-items: center;
  gap: 4px;
  padding: 1px 12px 1px 8px;
  border-radius: 99px;
  background: var(--action);
  color: var(--on-action);
}
ol {
  columns: 230px;
}
.scroller {
  min-height: 34px;
  overflow-y: auto;
}
li {
  display: flex;
  align-items: center;
  gap: 6px;
  min-height: 34px;
  padding: 0 8px 0 2px;
  border-radius: var(--radius-small);
  white-space: nowrap;
  break-inside: avoid;
}
[aria-current="true"] {
  background: var(--accent-soft);
}
.place {
  flex: 0 0 30px;
  text-align: center;
}
.name {
  flex: 1;
}
.actions {
  align-items: stretch;
}
.actions:empty {
  display: none;
}
/* Ignore taps while the card appears, since a finger may still be firing there. */
@keyframes arrive {
  from {
    opacity: 0;
    scale: 0.92;
  }
  from,
  to {
    pointer-events: none;
  }
}
</style>

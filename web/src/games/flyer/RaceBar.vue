<script setup lang="ts">
/** The scoreboard of a race: the player's score, the ghost's final one, and who leads. It covers only the ground. */
import { computed } from "vue";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { raceStanding, type Ghost } from "./ghost";
import { msg } from "./messages";

const props = defineProps<{ ghost: Ghost; score: number }>();
const standing = computed(() => raceStanding(props.score, props.ghost.score));
</script>

<template>
  <section class="race-bar tabular-nums" :class="standing" :aria-label="msg('race.title')">
    <p class="racer you">
      <span>{{ msg("race.you") }}</span>
      <strong>{{ score }}</strong>
    </p>
    <p class="standing">{{ msg(`race.${standing}`, { gap: Math.abs(score - ghost.score) }) }}</p>
    <p class="racer rival">
      <AppIcon name="ghost" />
      <span class="truncate">{{ ghost.name }}</span>
      <strong>{{ ghost.score }}</strong>
    </p>
  </section>
</template>

<style scoped>
.race-bar {
  position: absolute;
  inset: auto 2cqw 2cqw;
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.7em;
  height: 11cqw;
  padding-inline: 0.7em;
  border-radius: var(--radius-small);
  background: var(--scrim);
  font-size: max(0.8rem, 3cqw);
  font-weight: 600;
  white-space: nowrap;
}
.racer {
  display: flex;
  align-items: center;
  gap: 0.35em;
}
.rival {
  min-width: 0;
}
strong {
  font-size: 1.4em;
  font-weight: 800;
}
.ahead .you strong,
.behind .rival strong {
  color: var(--action);
}
.standing {
  flex: none;
  padding: 0.1em 0.7em;
  border-radius: 99px;
  background: var(--bar-raised);
}
.ahead .standing {
  background: var(--action);
  color: var(--on-action);
}
</style>

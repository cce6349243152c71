<script setup lang="ts">
/** The overlay with the survivor count, the poison warning and the kill feed. */
import { computed } from "vue";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { msg as gameMsg } from "../messages";
import { heroOf, survivors, TICK_MS, type RoyaleView } from "../view";
import { msg } from "./messages";
import { isPoisoned, ticksToPoison, WARNING_TICKS } from "./poison";

const props = defineProps<{ view: RoyaleView; step: number; names: string[]; seat?: number }>();

const left = computed(() => survivors(props.view));
const inPoison = computed(() => {
  const me = props.view.you && heroOf(props.view, props.seat);
  return !!me && isPoisoned(props.view.poison, me.x, me.y);
});
const seconds = computed(() => {
  const ticks = ticksToPoison(props.view.poison, props.step);
  return ticks <= WARNING_TICKS ? Math.ceil((ticks * TICK_MS) / 1000) : 0;
});
const count = computed(() => msg("left", { count: left.value }));
const warning = computed(() => {
  if (left.value < 2) return "";
  return inPoison.value ? msg("poisoned") : seconds.value ? msg("poisonIn", { seconds: seconds.value }) : "";
});

/** Returns a seat's name. Bots of one hero share a name, so these get the number that is on their bars. */
function named(seat: number) {
  const name = props.names[seat];
  return props.names.filter((each) => each === name).length > 1 ? `${name} #${seat + 1}` : name;
}
</script>

<template>
  <p class="tabular-nums count">
    <AppIcon name="person" />
    {{ count }}
  </p>
  <p v-if="warning" class="tabular-nums poison">
    <AppIcon name="warning" />
    {{ warning }}
  </p>
  <div class="feed" role="log">
    <p v-for="[fallen, cause, by] in view.feed" :key="fallen" :class="{ own: seat === fallen || seat === by }">
      {{
        by === null
          ? msg("fell", { name: named(fallen), how: gameMsg(`cause.${cause}`) })
          : msg("beat", { victor: named(by), name: named(fallen) })
      }}
    </p>
  </div>
</template>

<style scoped>
p {
  display: flex;
  align-items: center;
  gap: 0.3em;
  margin: 0;
  padding: 0.15em 0.6em;
  border-radius: 0.7em;
  background: var(--scrim);
  color: var(--on-bar);
  font-weight: 700;
}
.count {
  font-size: 1.15em;
}
.poison {
  background: #6a1cb5;
}
.feed {
  display: grid;
  justify-items: start;
  gap: 3px;
}
.own {
  background: var(--action);
  color: var(--on-action);
}
</style>

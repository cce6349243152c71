<script setup lang="ts">
/** The placings of a match with more than two seats. */
import { computed } from "vue";
import type { GameClient } from "@/games/interface";
import { describeFault, type Participant } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import { seatsByPlace } from "@/shared/live/results";
import RankMark from "@/shared/ui/RankMark.vue";
import { msg } from "./messages";
import PointsChange from "./PointsChange.vue";

const props = defineProps<{ result: Schemas["Result"]; participants: Participant[]; game: GameClient }>();

const rows = computed(() =>
  seatsByPlace(props.result).map((seat) => {
    const { name, fault, change } = props.participants[seat] ?? {};
    const cause = props.result.causes[seat];
    const fate = describeFault(fault) ?? (cause && props.game.describeCause(cause));
    return { seat, place: props.result.places[seat] ?? 0, name, fate, change };
  }),
);
</script>

<template>
  <ol class="small tabular-nums" :aria-label="msg('placings')">
    <li v-for="{ seat, place, name, fate, change } in rows" :key="seat">
      <span class="place"><RankMark :rank="place" /></span>
      <component :is="game.SeatMark" :seat />
      <p class="row">
        <strong>{{ name }}</strong>
        <span class="muted">{{ fate }}</span>
      </p>
      <PointsChange :change />
    </li>
  </ol>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: 8px;
  margin-top: 4px;
}
.place {
  flex: 0 0 30px;
  text-align: center;
}
p {
  flex: 1;
  min-width: 0;
  gap: 0 5px;
  line-height: 1.3;
  overflow-wrap: anywhere;
}
</style>

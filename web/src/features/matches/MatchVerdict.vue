<script setup lang="ts">
/** A match's result as a spectator sees it: the winner, and the causes or placings. */
import { computed } from "vue";
import type { GameClient } from "@/games/interface";
import type { Participant } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { winnerOf } from "@/shared/live/results";
import CauseList from "./CauseList.vue";
import PlacingList from "./PlacingList.vue";
import { soloVerdict } from "./soloVerdict";

const props = defineProps<{ result: Schemas["Result"]; participants: Participant[]; game: GameClient }>();
const solo = computed(() => props.participants.length === 1);
const headline = computed(() => {
  if (solo.value) return soloVerdict(props.result, props.game);
  const winner = props.participants[winnerOf(props.result) ?? -1];
  return winner ? t("result.winner", { name: winner.name }) : t("result.draw");
});
</script>

<template>
  <div>
    <h2>{{ headline }}</h2>
    <PlacingList v-if="participants.length > 2" :result :participants :game />
    <CauseList v-else-if="!(solo && game.describeResult)" class="muted" :result :participants :game />
  </div>
</template>

<script setup lang="ts">
import { computed } from "vue";
import type { Schemas } from "@/api/types";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import CauseList from "./CauseList.vue";
import { soloVerdict, winnerOf, type Contender } from "./contenders";
import PlacingList from "./PlacingList.vue";

const props = defineProps<{ result: Schemas["Result"]; contenders: Contender[]; game: GameClient }>();
const solo = computed(() => props.contenders.length === 1);
const headline = computed(() => {
  if (solo.value) return soloVerdict(props.result, props.game);
  const winner = props.contenders[winnerOf(props.result) ?? -1];
  return winner ? t("result.winner", { name: winner.name }) : t("result.draw");
});
</script>

<template>
  <div>
    <h2>{{ headline }}</h2>
    <PlacingList v-if="contenders.length > 2" :result :contenders :game />
    <CauseList v-else-if="!(solo && game.describeResult)" class="muted" :result :contenders :game />
  </div>
</template>

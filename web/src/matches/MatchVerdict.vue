<script setup lang="ts">
import { computed } from "vue";
import type { Schemas } from "@/api/types";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import CauseList from "./CauseList.vue";
import { winnerOf, type Contender } from "./contenders";

const props = defineProps<{ result: Schemas["Result"]; contenders: Contender[]; game: GameClient }>();
const winner = computed(() => props.contenders[winnerOf(props.result) ?? -1]);
</script>

<template>
  <div>
    <h2>{{ winner ? t("result.winner", { name: winner.name }) : t("result.draw") }}</h2>
    <CauseList class="muted" :result :contenders :game />
  </div>
</template>

<script setup lang="ts">
import { computed } from "vue";
import type { Schemas } from "@/api/types";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import { describeFault, type Contender } from "./contenders";

const props = defineProps<{ result: Schemas["Result"]; contenders: Contender[]; game: GameClient }>();

const sentences = computed(() =>
  props.contenders.flatMap(({ name, userId, fault }, seat) => {
    // The rules see every failure of a bot as a timeout, so its fault says more.
    const failure = describeFault(fault);
    if (failure) return t("result.cause", { name: userId ? t("player.botOf", { name }) : name, cause: failure });
    const cause = props.result.causes[seat];
    return cause ? t("result.cause", { name, cause: props.game.describeCause(cause) }) : [];
  }),
);
</script>

<template>
  <ul>
    <li v-for="(sentence, index) in sentences" :key="index">{{ sentence }}</li>
  </ul>
</template>

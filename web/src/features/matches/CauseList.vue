<script setup lang="ts">
/** Says why each player lost. */
import { computed } from "vue";
import type { GameClient } from "@/games/interface";
import { describeFault, type Participant } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";

const props = defineProps<{ result: Schemas["Result"]; participants: Participant[]; game: GameClient }>();

const sentences = computed(() =>
  props.participants.flatMap(({ name, userId, fault }, seat) => {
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

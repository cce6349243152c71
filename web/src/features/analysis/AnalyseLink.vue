<script setup lang="ts">
/** A link to the decisive move of a finished match, if its game has an engine. */
import type { GameClient } from "@/games/interface";
import { addMessages } from "@/shared/i18n";

const msg = addMessages("analyseLink", { analyse: "Analyse" }, { analyse: "分析" });

defineProps<{ game: GameClient; match: number }>();
</script>

<template>
  <RouterLink v-if="game.analysis" :to="`/replay/${match}?step=decisive`">{{ msg("analyse") }}</RouterLink>
</template>

<script setup lang="ts">
/** The links to watch a player's best run, and to race it. */
import type { GameInfo, Schemas } from "@/shared/api/types";
import { addMessages } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";

const msg = addMessages(
  "bestRun",
  { watch: "Watch", race: "Race", watchOf: "Watch the best run of {name}", raceOf: "Race the ghost of {name}" },
  { watch: "观看", race: "挑战", watchOf: "观看 {name} 的最佳成绩", raceOf: "挑战 {name} 的幽灵" },
);

defineProps<{ standing: Schemas["Standing"]; info: GameInfo }>();
</script>

<template>
  <div v-if="standing.match" class="runs small">
    <RouterLink
      class="button"
      :to="`/replay/${standing.match}`"
      :aria-label="msg('watchOf', { name: standing.user.username })"
    >
      <AppIcon name="eye" />
      <span class="wide-only">{{ msg("watch") }}</span>
    </RouterLink>
    <RouterLink
      v-if="info.seats === 1"
      class="button"
      :to="`/games/${info.name}?ghost=${standing.match}`"
      :aria-label="msg('raceOf', { name: standing.user.username })"
    >
      <AppIcon name="ghost" />
      <span class="wide-only">{{ msg("race") }}</span>
    </RouterLink>
  </div>
</template>

<style scoped>
.runs {
  display: flex;
  gap: 4px;
}
.button {
  gap: 6px;
  min-height: 36px;
  padding-inline: 9px;
}
</style>

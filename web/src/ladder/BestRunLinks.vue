<script setup lang="ts">
import type { Schemas } from "@/api/types";
import type { GameInfo } from "@/games/catalog";
import AppIcon from "@/ui/AppIcon.vue";
import { say } from "./words";

defineProps<{ standing: Schemas["Standing"]; info: GameInfo }>();
</script>

<template>
  <div v-if="standing.match" class="runs small">
    <RouterLink
      class="button"
      :to="`/replay/${standing.match}`"
      :aria-label="say('watchOf', { name: standing.user.username })"
    >
      <AppIcon name="eye" />
      <span class="wide-only">{{ say("watch") }}</span>
    </RouterLink>
    <RouterLink
      v-if="info.seats === 1"
      class="button"
      :to="`/games/${info.name}?ghost=${standing.match}`"
      :aria-label="say('raceOf', { name: standing.user.username })"
    >
      <AppIcon name="ghost" />
      <span class="wide-only">{{ say("race") }}</span>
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

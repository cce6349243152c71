<script setup lang="ts">
import ArenaLayout from "@/games/ArenaLayout.vue";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import AppIcon from "@/ui/AppIcon.vue";
import DemoBoard from "./DemoBoard.vue";

defineProps<{ game: GameClient }>();
const features = [
  { name: "play", icon: "play" },
  { name: "write", icon: "bot" },
  { name: "climb", icon: "crown" },
] as const;
</script>

<template>
  <ArenaLayout>
    <template #board><DemoBoard :game /></template>
    <div class="pitch stack">
      <h1>{{ t("welcome.title") }}</h1>
      <p class="lead muted">{{ game.pitch() }}</p>
      <RouterLink class="button primary large" to="/register">{{ t("welcome.start") }}</RouterLink>
      <p class="muted small">{{ t("welcome.quick") }}</p>
    </div>
  </ArenaLayout>
  <ul class="features">
    <li v-for="{ name, icon } in features" :key="name" class="card">
      <h2 class="row">
        <AppIcon :name="icon" />
        {{ t(`welcome.${name}.title`) }}
      </h2>
      <p class="muted">{{ t(`welcome.${name}.text`) }}</p>
    </li>
  </ul>
</template>

<style scoped>
.pitch {
  margin-block: auto;
  padding: 8px;
}
h1 {
  font-size: clamp(1.8rem, 3.6vw, 2.8rem);
  line-height: 1.15;
  text-wrap: balance;
  word-break: keep-all;
}
.lead {
  font-size: 1.1rem;
}
.features {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
  gap: 14px;
  margin-top: var(--gutter);
}
h2 {
  margin-bottom: 6px;
}
h2 svg {
  color: var(--accent);
}
</style>

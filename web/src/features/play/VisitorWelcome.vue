<script setup lang="ts">
/** A game's page for someone who is not logged in. */
import FeaturedBoard from "@/features/watching/FeaturedBoard.vue";
import ArenaLayout from "@/games/ArenaLayout.vue";
import { cardOf } from "@/games/cards";
import type { LoadedGame } from "@/games/catalog";
import { t } from "@/shared/i18n";
import ActivityCounts from "@/shared/live/ActivityCounts.vue";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { gamePath } from "./paths";

const props = defineProps<{ loaded: LoadedGame }>();
const isDefaultGame = gamePath(props.loaded.info.name) === "/";
const features = [
  { name: "play", icon: "play" },
  { name: "write", icon: "bot" },
  { name: "climb", icon: "crown" },
] as const;
</script>

<template>
  <ArenaLayout :aspect="loaded.game.aspect">
    <template #board>
      <FeaturedBoard :name="loaded.info.name" :game="loaded.game" :showcase="loaded.showcase" />
    </template>
    <div class="pitch stack">
      <h1>{{ isDefaultGame ? t("welcome.title") : cardOf(loaded.info.name).title() }}</h1>
      <p class="lead muted">{{ loaded.game.pitch() }}</p>
      <RouterLink
        class="button primary large"
        :to="{ path: '/register', query: isDefaultGame ? {} : { next: $route.fullPath } }"
      >
        {{ t("welcome.start") }}
      </RouterLink>
      <p class="muted small wide-only">{{ t("welcome.quick") }}</p>
      <ActivityCounts />
    </div>
  </ArenaLayout>
  <ul v-if="loaded.info.takes_bots" class="features">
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
  gap: clamp(8px, 1.5vw, 14px);
  padding: 0 8px;
}
h1 {
  font-size: clamp(1.4rem, 3.6vw, 2.8rem);
  line-height: 1.15;
  text-wrap: balance;
  word-break: keep-all;
}
.lead {
  font-size: clamp(0.9rem, 2vw, 1.1rem);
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

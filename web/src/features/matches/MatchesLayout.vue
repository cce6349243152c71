<script setup lang="ts">
/** The heading and tabs that the lists of matches share. */
import { computed } from "vue";
import { useRoute } from "vue-router";
import { useChosenGame } from "@/games/chosenGame";
import { t, type MessageKey } from "@/shared/i18n";
import { userId } from "@/shared/session";

const route = useRoute();
const game = useChosenGame();
const lists: { path: string; who?: string; label: MessageKey; own?: boolean }[] = [
  { path: "/watch", label: "matches.live" },
  { path: "/matches", label: "matches.finished" },
  { path: "/matches", who: "mine", label: "matches.mine", own: true },
  { path: "/matches/device", label: "matches.device", own: true },
];
const offered = computed(() => {
  const shown = userId.value && route.query.who === "mine" ? "mine" : undefined;
  return lists
    .filter(({ own }) => userId.value || !own)
    .map(({ path, who, label }) => ({
      label,
      to: { path, query: { who, game: path === "/matches" ? game.value : undefined } },
      current: path === route.path && who === shown,
    }));
});
</script>

<template>
  <div class="stack column">
    <div class="heading row spread">
      <h1>{{ t("nav.matches") }}</h1>
      <slot name="aside" />
    </div>
    <nav class="tabs" :aria-label="t('nav.matches')">
      <RouterLink v-for="{ to, label, current } in offered" :key="label" :to :aria-current="current">
        {{ t(label) }}
      </RouterLink>
    </nav>
    <slot />
  </div>
</template>

<style scoped>
.heading {
  min-height: 42px;
}
@media (width < 640px) {
  .heading :slotted(.button) {
    padding-inline: 10px;
    font-size: 0.875rem;
  }
}
</style>

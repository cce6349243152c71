<script setup lang="ts">
/** The tabs that choose which game a page is about, through `?game=`. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import { useRoute } from "vue-router";
import { addMessages } from "@/shared/i18n";
import { cardOf } from "./cards";
import { gamesQuery } from "./catalog";
import { useChosenGame, type GameFilter } from "./chosenGame";
import GameEmblem from "./GameEmblem.vue";

/** The most games whose titles all fit on a phone. */
const FEW = 2;

const msg = addMessages("gameSwitcher", { label: "Game" }, { label: "游戏" });
const props = defineProps<{ only?: GameFilter }>();
const route = useRoute();
const chosen = useChosenGame();
const { state: games } = useQuery(gamesQuery);

const links = computed(() => {
  const defaultGame = games.data?.[0]?.name;
  return (games.data ?? []).filter(props.only ?? Boolean).map(({ name }) => ({
    name,
    current: name === (chosen.value ?? defaultGame),
    // The cursor is dropped, since it belongs to one game's list.
    to: { query: { ...route.query, cursor: undefined, game: name === defaultGame ? undefined : name } },
  }));
});
</script>

<template>
  <nav class="switcher" :class="{ many: links.length > FEW }" :aria-label="msg('label')">
    <RouterLink
      v-for="{ name, current, to } in links"
      :key="name"
      :to
      :aria-current="current"
      :aria-label="cardOf(name).title()"
    >
      <GameEmblem :game="name" />
      <span class="title truncate">{{ cardOf(name).title() }}</span>
    </RouterLink>
  </nav>
</template>

<style scoped>
.switcher {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  min-height: 42px;
}
a {
  display: flex;
  align-items: center;
  padding: 5px;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--surface);
  color: var(--muted);
  font-size: 0.9rem;
  font-weight: 600;
  text-decoration: none;
  white-space: nowrap;
}
a:hover {
  border-color: var(--line-strong);
  color: var(--ink);
}
a[aria-current="true"] {
  border-color: var(--accent);
  background: var(--accent-soft);
  color: var(--ink);
  box-shadow: 0 0 0 1px var(--accent);
}
.emblem {
  flex: none;
  font-size: 30px;
}
.title {
  padding-inline: 8px;
}
@media (width < 640px) {
  .many {
    flex-wrap: nowrap;
    gap: 4px;
  }
  .many a {
    min-width: 0;
    padding: 4px;
  }
  .many [aria-current="false"] {
    flex: none;
  }
  .many .title {
    padding-inline: 5px 3px;
  }
  .many [aria-current="false"] .title {
    display: none;
  }
}
</style>

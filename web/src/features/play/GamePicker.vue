<script setup lang="ts">
/** The links to each game's page. */
import { cardOf } from "@/games/cards";
import { games } from "@/games/catalog";
import { msg } from "./messages";
import { gamePath } from "./paths";
</script>

<template>
  <nav class="picker" :aria-label="msg('games')">
    <RouterLink v-for="{ name } in games" :key="name" :to="gamePath(name)">
      <span class="emblem" aria-hidden="true"><component :is="cardOf(name).Emblem" /></span>
      {{ cardOf(name).title() }}
    </RouterLink>
  </nav>
</template>

<style scoped>
.picker {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 6px;
  min-height: 46px;
  margin: calc(12px - var(--gutter)) 0 12px;
}
.picker ~ :deep(.arena) {
  --above-arena: 46px;
}
a {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 5px 16px 5px 5px;
  border: 1px solid transparent;
  border-radius: 13px;
  color: var(--muted);
  font-weight: 700;
  text-decoration: none;
  transition: background 0.12s;
}
a:is(:hover, [aria-current]) {
  background: var(--surface);
  color: var(--ink);
}
a[aria-current] {
  border-color: var(--accent);
  box-shadow: 0 2px 10px var(--shadow);
}
.emblem {
  display: grid;
  flex: none;
  width: 34px;
  height: 34px;
  overflow: hidden;
  border-radius: 9px;
}
@media (width < 640px) {
  .picker {
    flex-wrap: nowrap;
    gap: 2px;
    margin: -4px 0 8px;
  }
  a {
    flex: 1;
    flex-direction: column;
    gap: 3px;
    min-width: 0;
    padding: 5px 2px 4px;
    font-size: 0.72rem;
    line-height: 1.1;
    text-align: center;
  }
}
</style>

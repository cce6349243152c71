<script setup lang="ts">
/** The similar pairs, most alike first. */
import { computed, ref } from "vue";
import type { Schemas } from "@/shared/api/types";
import EmptyState from "@/shared/ui/EmptyState.vue";
import { detailOf, nameOf, percent } from "./labels";
import { msg } from "./messages";

const PAGE = 50;

const { report } = defineProps<{ report: Schemas["SimilarityReport"] }>();
const search = ref("");
const shown = ref(PAGE);

const entries = computed(() => report.bots.filter((bot) => !bot.house).length);
const partlyRead = computed(() => report.bots.filter((bot) => bot.partly_read));
const pairs = computed(() => {
  const bots = new Map(report.bots.map((bot) => [bot.key, bot]));
  const wanted = search.value.normalize("NFKC").trim().toLowerCase();
  return report.pairs
    .map((pair) => ({ ...pair, bots: [pair.a, pair.b].flatMap((key) => bots.get(key) ?? []) }))
    .filter((pair) => pair.bots.some((bot) => `${nameOf(bot)} ${detailOf(bot)}`.toLowerCase().includes(wanted)));
});
</script>

<template>
  <div class="stack">
    <p class="muted small">{{ msg("method") }}</p>
    <p v-if="entries">
      {{ msg("summary", { entries, least: percent(report.min_score), pairs: report.total }) }}
      <template v-if="report.total > report.pairs.length">{{ msg("cut", { count: report.pairs.length }) }}</template>
    </p>
    <p v-if="partlyRead.length" class="note">{{ msg("partlyRead") }} {{ partlyRead.map(nameOf).join(", ") }}</p>
    <EmptyState v-if="!report.total" icon="copy" :title="msg(entries ? 'none' : 'noEntries')" />
    <template v-else>
      <input v-model="search" class="input" type="search" :placeholder="msg('search')" :aria-label="msg('search')" />
      <ol v-if="pairs.length" class="pairs card divided">
        <li v-for="{ a, b, score, bots } in pairs.slice(0, shown)" :key="`${a} ${b}`">
          <RouterLink class="pair" :to="{ query: { a, b } }">
            <span class="score tabular-nums">
              {{ percent(score) }}
              <span class="bar" :style="{ width: percent(score) }" />
            </span>
            <span v-for="bot in bots" :key="bot.key" class="who">
              <bdi>{{ nameOf(bot) }}</bdi>
              <small class="muted">{{ detailOf(bot) }}</small>
            </span>
          </RouterLink>
        </li>
      </ol>
      <p v-else class="muted">{{ msg("noMatch") }}</p>
      <button v-if="pairs.length > shown" class="button" @click="shown += PAGE">{{ msg("more") }}</button>
    </template>
  </div>
</template>

<style scoped>
.pairs {
  margin: 0;
  padding: 0;
  overflow: hidden;
  list-style: none;
}
.pair {
  display: grid;
  grid-template-columns: 3.2rem 1fr 1fr;
  align-items: center;
  gap: clamp(10px, 2vw, 24px);
  padding: 10px 14px;
  outline-offset: -3px;
  color: inherit;
  text-decoration: none;
}
.pair:hover {
  background: var(--accent-soft);
}
.score {
  font-weight: 800;
}
.bar {
  display: block;
  height: 4px;
  border-radius: 2px;
  background: var(--accent);
}
.who {
  display: grid;
  justify-items: start;
  line-height: 1.3;
  overflow-wrap: anywhere;
}
.who bdi {
  font-weight: 600;
}
</style>

<script setup lang="ts">
/** A page of the standings below the podium, filled from the bottom up. */
import EntrantName from "./EntrantName.vue";
import EntrantPicture from "./EntrantPicture.vue";
import { msg, pointsText } from "./messages";
import type { Standing } from "./slides";

defineProps<{ rows: Standing[]; from: number }>();
</script>

<template>
  <section>
    <header>
      <h1>{{ msg("standings") }}</h1>
      <p class="record">{{ msg("equalPoints") }}</p>
    </header>
    <ol aria-live="polite">
      <li v-for="(row, index) in rows" :key="index">
        <div
          v-if="row.rank >= from"
          class="line enters"
          :class="{ latest: row.rank === from }"
          :style="{ '--delay': from ? '0s' : `${(rows.length - index) / 8}s` }"
        >
          <span class="rank">{{ row.rank }}</span>
          <EntrantPicture :entrant="row" class="picture" />
          <EntrantName :entrant="row" :room="20" alone class="who" />
          <bdi class="bot truncate">{{ row.bot_title }}</bdi>
          <span class="record">
            {{ msg("record", { ...row }) }}
          </span>
          <span class="points">{{ msg("points", { points: pointsText(row.points) }) }}</span>
        </div>
      </li>
    </ol>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 42em);
  justify-content: center;
  gap: 0.4em;
}
header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
}
ol {
  display: grid;
  grid-auto-rows: minmax(0, 2.7em);
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 0.2em;
}
li {
  border-radius: 0.4em;
  background: #ffffff0d;
}
.line {
  --from: -3em 0;
  display: flex;
  align-items: center;
  gap: 0.5em;
  height: 100%;
  padding-inline: 0.5em;
  border-radius: inherit;
  background: var(--panel);
  font-size: 1.1em;
  white-space: nowrap;
}
.latest {
  box-shadow: 0 0 0 0.1em var(--gold);
}
.rank,
.points {
  flex: none;
  color: var(--gold);
  text-align: right;
}
.rank {
  min-width: 1.4em;
}
.points {
  min-width: 4em;
}
.picture {
  font-size: 0.65em;
}
.who {
  white-space: normal;
}
.bot,
.record {
  color: var(--dim);
  font-size: 0.7em;
  font-weight: 500;
}
.bot {
  flex: 1;
}
</style>

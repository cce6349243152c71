<script setup lang="ts">
/** A hero's health, damage and range, and descriptions of its attack and super. */
import { computed } from "vue";
import { msg } from "../messages";
import { PET_HP, TILE, type HeroName, type HeroStats, type RoyaleMenu } from "../view";

const { hero, heroes } = defineProps<{ hero: HeroName; heroes: RoyaleMenu["heroes"] }>();

const tiles = (length: number) => Math.round(length / TILE);
const shotsOf = (stats: HeroStats) => stats.volley.pellets * stats.volleys;
const MEASURES = {
  health: (stats: HeroStats) => stats.hp,
  damage: (stats: HeroStats) => stats.damage * shotsOf(stats),
  range: (stats: HeroStats) => tiles(stats.volley.reach),
};

const bars = computed(() =>
  (["health", "damage", "range"] as const).map((name) => {
    const value = MEASURES[name](heroes[hero]);
    return { name, value, fraction: value / Math.max(...Object.values(heroes).map(MEASURES[name])) };
  }),
);
const facts = computed(() => {
  const stats = heroes[hero];
  const hits = Math.ceil(stats.super_cost / stats.damage);
  return { shots: shotsOf(stats), damage: stats.damage, reach: tiles(stats.super_reach), pet: PET_HP, count: hits };
});
</script>

<template>
  <div class="facts small">
    <dl class="bars tabular-nums">
      <template v-for="{ name, value, fraction } in bars" :key="name">
        <dt class="muted">{{ msg(`stat.${name}`) }}</dt>
        <dd>
          <span class="bar" :class="name" :style="{ '--fraction': fraction }" />
          <strong>{{ name === "range" ? msg("stat.tiles", { count: value }) : value }}</strong>
        </dd>
      </template>
    </dl>
    <dl class="moves">
      <dt class="badge">{{ msg("stat.attack") }}</dt>
      <dd>{{ msg(`hero.${hero}.attack`, facts) }}</dd>
      <dt class="badge warn">{{ msg("stat.super") }}</dt>
      <dd>
        {{ msg(`hero.${hero}.super`, facts) }}
        <span class="charge muted">{{ msg("stat.charge", facts) }}</span>
      </dd>
    </dl>
  </div>
</template>

<style scoped>
.facts {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 10px 24px;
}
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 6px 10px;
  margin: 0;
}
dd {
  margin: 0;
}
.bars {
  flex: 2 1 210px;
}
.bars dd {
  display: grid;
  grid-template-columns: 1fr 4em;
  align-items: center;
  text-align: right;
}
.bar::before {
  content: "";
  display: block;
  width: calc(100% * var(--fraction));
  height: 10px;
  border-radius: inherit;
  background: currentColor;
  transition: width 0.25s;
}
.bar {
  border-radius: 5px;
  background: var(--sunken);
}
.health {
  color: var(--good);
}
.damage {
  color: var(--bad);
}
.range {
  color: var(--accent);
}
.moves {
  flex: 3 1 280px;
  align-content: start;
  align-items: baseline;
  min-height: 6.5em;
  line-height: 1.4;
  text-align: left;
}
.charge {
  display: block;
}
.badge {
  text-align: center;
}
</style>

<script setup lang="ts">
/** Buttons that set how many bots of each hero a room gets. */
import { nameHero } from "../card";
import HeroPortrait from "../HeroPortrait.vue";
import { msg } from "../messages";
import { HEROES, type HeroName } from "../view";
import { defaultBots } from "./bots";

const { max } = defineProps<{ max: number }>();
const bots = defineModel<HeroName[]>({ required: true });

const countOf = (hero: HeroName) => bots.value.filter((each) => each === hero).length;

function remove(hero: HeroName) {
  const last = bots.value.lastIndexOf(hero);
  bots.value = bots.value.filter((_, index) => index !== last);
}
</script>

<template>
  <div class="field">
    <div class="row spread small">
      <h3 class="label">{{ msg("lobby.bots") }}</h3>
      <button class="link" @click="bots = bots.length < max ? [...bots, ...defaultBots(max).slice(bots.length)] : []">
        {{ msg(bots.length < max ? "lobby.fill" : "lobby.clear") }}
      </button>
    </div>
    <div v-for="hero in HEROES" :key="hero" class="row">
      <span class="portrait" aria-hidden="true"><HeroPortrait :character="hero" /></span>
      <span class="name">{{ nameHero(hero) }}</span>
      <button
        class="button square"
        :disabled="!countOf(hero)"
        :aria-label="msg('lobby.fewer', { hero: nameHero(hero) })"
        @click="remove(hero)"
      >
        −
      </button>
      <output class="tabular-nums" :aria-label="nameHero(hero)">{{ countOf(hero) }}</output>
      <button
        class="button square"
        :disabled="bots.length >= max"
        :aria-label="msg('lobby.more', { hero: nameHero(hero) })"
        @click="bots = [...bots, hero]"
      >
        +
      </button>
    </div>
  </div>
</template>

<style scoped>
.portrait {
  display: grid;
  width: 34px;
  height: 34px;
  overflow: hidden;
  border-radius: 25%;
}
.name {
  flex: 1;
}
.button {
  min-height: 36px;
}
.link {
  padding-block: 2px;
  color: var(--accent);
}
output {
  width: 1.2em;
  font-weight: 700;
  text-align: center;
}
</style>

<script setup lang="ts">
/** The hero chooser, with the chosen hero's stats. */
import { computed } from "vue";
import LoadState from "@/shared/ui/LoadState.vue";
import { nameHero } from "../card";
import HeroPortrait from "../HeroPortrait.vue";
import { msg } from "../messages";
import { HEROES } from "../view";
import HeroDetails from "./HeroDetails.vue";
import { useMenu } from "./menuQuery";
import PickerTiles from "./PickerTiles.vue";

const character = defineModel<string>({ required: true });
const menu = useMenu();
const hero = computed(() => HEROES.find((each) => each === character.value) ?? HEROES[0]);
const tiles = computed(() =>
  HEROES.map((value) => ({ value, name: nameHero(value), note: msg(`hero.${value}.note`) })),
);
</script>

<template>
  <div class="stack">
    <h2>
      <slot />
      {{ msg("lobby.hero") }}
    </h2>
    <PickerTiles v-slot="{ value }" v-model="character" :label="msg('lobby.hero')" :tiles>
      <span class="portrait"><HeroPortrait :character="value" /></span>
    </PickerTiles>
    <LoadState v-slot="{ data }" :query="menu"><HeroDetails :hero :heroes="data.heroes" /></LoadState>
  </div>
</template>

<style scoped>
.stack {
  --picture-aspect: 1;
  gap: 10px;
}
.portrait {
  display: grid;
  width: 100%;
  aspect-ratio: 1;
}
</style>

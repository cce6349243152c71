<script setup lang="ts">
/** The loading screen, shown while the sprites are drawn and the menu is fetched. */
import { usePreferredReducedMotion, useTimeoutFn } from "@vueuse/core";
import { ref } from "vue";
import card from "../card";
import HeroPortrait from "../HeroPortrait.vue";
import { msg } from "../messages";
import { preloadSprites } from "../paint";
import { HEROES } from "../view";
import { loadMenu } from "./menuQuery";

const ART_SHARE = 0.8;
/** How long the screen stays after loading: enough for the heroes to land, so that a quick load is no flicker. */
const LINGER_MS = usePreferredReducedMotion().value === "reduce" ? 0 : 1100;

const emit = defineEmits<{ done: [] }>();
const [art, menu] = [ref(0), ref(0)];
const { start } = useTimeoutFn(() => emit("done"), LINGER_MS, { immediate: false });
// The lobby tells of a failure, and offers to try again.
void Promise.allSettled([
  preloadSprites((fraction) => (art.value = fraction)),
  loadMenu().then(() => (menu.value = 1)),
]).then(() => start());
</script>

<template>
  <section class="intro board-frame stack">
    <div class="heroes" aria-hidden="true">
      <span v-for="(hero, order) in HEROES" :key="hero" :style="{ '--order': order }">
        <HeroPortrait :character="hero" />
      </span>
    </div>
    <h1>{{ card.title() }}</h1>
    <p>{{ msg("tip") }}</p>
    <progress :value="ART_SHARE * art + (1 - ART_SHARE) * menu" :aria-label="msg('intro.loading')" />
    <button class="link" @click="emit('done')">{{ msg("intro.skip") }}</button>
  </section>
</template>

<style scoped>
.intro {
  align-items: center;
  justify-content: center;
  min-height: min(70dvh, 620px);
  padding: 20px;
  background: repeating-conic-gradient(at 50% 36%, var(--board-frame) 0 10deg, var(--board-floor-alt) 0 20deg);
  text-align: center;
}
.heroes {
  display: flex;
  gap: 2cqw;
}
.heroes span {
  display: grid;
  width: min(22cqw, 140px);
  aspect-ratio: 1;
  overflow: hidden;
  border: 3px solid var(--on-bar);
  border-radius: 25%;
  rotate: calc((var(--order) - 1.5) * 5deg);
  animation: land 0.45s calc(var(--order) * 0.1s) cubic-bezier(0.3, 1.6, 0.6, 1) backwards;
}
h1 {
  color: var(--action);
  font-size: clamp(2rem, 7cqw, 4rem);
  font-weight: 900;
}
progress {
  width: min(100%, 360px);
  height: 20px;
  accent-color: var(--action);
}
.link {
  padding: 8px 16px;
}
@keyframes land {
  from {
    opacity: 0;
    translate: 0 -60px;
  }
}
</style>

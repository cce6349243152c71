<script setup lang="ts">
/** The lobby's header. The slot holds the quick-play button. */
import AppIcon from "@/shared/ui/AppIcon.vue";
import card from "../card";
import HeroPortrait from "../HeroPortrait.vue";
import { msg } from "../messages";

defineProps<{ game: string; character: string }>();
</script>

<template>
  <section class="banner board-frame">
    <span class="portrait" aria-hidden="true"><HeroPortrait :character /></span>
    <div class="title">
      <div class="row">
        <h1>{{ card.title() }}</h1>
        <RouterLink class="trophies row small" :to="`/ladder?game=${game}`">
          <AppIcon name="cup" />
          {{ msg("lobby.trophies") }}
        </RouterLink>
      </div>
      <p class="small wide-only">{{ msg("pitch") }}</p>
    </div>
    <div class="start field"><slot /></div>
  </section>
</template>

<style scoped>
.banner {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px 18px;
  padding: clamp(14px, 2vw, 20px);
  background:
    radial-gradient(circle at 64px 50%, transparent, var(--board-frame) 520px),
    repeating-conic-gradient(at 64px 50%, var(--board-frame) 0 10deg, var(--board-floor-alt) 0 20deg);
}
.portrait {
  display: grid;
  width: clamp(60px, 9cqw, 92px);
  aspect-ratio: 1;
  overflow: hidden;
  border: 3px solid var(--on-bar);
  border-radius: 25%;
  rotate: -4deg;
}
.title {
  flex: 100 1 190px;
}
.title > .row {
  gap: 4px 14px;
}
p {
  margin-top: 4px;
  color: var(--on-bar-muted);
}
.trophies {
  gap: 4px;
  padding: 3px 12px 3px 8px;
  border-radius: 99px;
  background: var(--bar-raised);
  color: var(--action);
  font-weight: 700;
  text-decoration: none;
}
.start {
  flex: 1 1 280px;
  color: var(--on-bar-muted);
  text-align: center;
}
</style>

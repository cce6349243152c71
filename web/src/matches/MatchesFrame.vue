<script setup lang="ts">
import { computed } from "vue";
import { useRoute } from "vue-router";
import { userId } from "@/accounts/session";
import { t } from "@/i18n";

const route = useRoute();
const lists = [
  { to: "/watch", label: "matches.live" },
  { to: "/matches", label: "matches.finished" },
  { to: "/matches?who=mine", label: "matches.mine", own: true },
  { to: "/matches/device", label: "matches.device", own: true },
] as const;
const offered = computed(() => lists.filter((list) => userId.value || !("own" in list)));
const current = computed(() => (userId.value && route.query.who === "mine" ? lists[2].to : route.path));
</script>

<template>
  <div class="stack column">
    <div class="heading row spread">
      <h1>{{ t("nav.matches") }}</h1>
      <slot name="aside" />
    </div>
    <nav class="tabs" :aria-label="t('nav.matches')">
      <RouterLink v-for="{ to, label } in offered" :key="to" :to :aria-current="to === current">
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

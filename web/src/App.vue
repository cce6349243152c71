<script setup lang="ts">
import { useTitle } from "@vueuse/core";
import { computed, useTemplateRef, watch } from "vue";
import { START_LOCATION, useRoute, useRouter } from "vue-router";
import { userId } from "./accounts/session";
import { cardOf } from "./games/catalog";
import { t } from "./i18n";
import BroadcastBanner from "./notices/BroadcastBanner.vue";
import { awaitedPath, games, learnGames, placeOf } from "./play/places";
import { playsByHand } from "./play/sitting";
import { awaitedId, table } from "./play/table";
import { unloadable } from "./release/updates";
import SiteFooter from "./shell/SiteFooter.vue";
import SiteHeader from "./shell/SiteHeader.vue";
import EmptyState from "./ui/EmptyState.vue";

const route = useRoute();
const router = useRouter();
const heading = () => (route.path.startsWith("/games/") ? cardOf(`${route.params.name}`).title() : t(route.meta.title));
useTitle(() => (route.matched.length ? `${heading()} · ${t("site.name")}` : t("site.name")));

watch(awaitedId, async (id) => {
  if (!id) return;
  if (!games.value.length) await learnGames().catch(() => undefined);
  const path = awaitedId.value && awaitedPath.value;
  if (path && path !== route.path) await router.push(path);
});

// On a phone, the board and the pad need the whole height.
const steering = computed(
  () =>
    table.sitting &&
    route.path === placeOf(table.sitting) &&
    playsByHand(table.sitting) &&
    table.sitting.players.length > 1,
);

// As after a full load, the keyboard and a screen reader go on from the top of the new page.
const main = useTemplateRef("main");
router.afterEach((to, from, failure) => {
  if (!failure && from !== START_LOCATION && to.matched[0] !== from.matched[0])
    main.value?.focus({ preventScroll: true });
});
</script>

<template>
  <a class="skip button" href="#main" @click.prevent="main?.focus()">{{ t("site.skip") }}</a>
  <SiteHeader :class="{ 'roomy-only': steering }" />
  <BroadcastBanner />
  <main id="main" ref="main" tabindex="-1">
    <EmptyState v-if="unloadable" icon="warning" :title="t('state.unloadable')" role="alert">
      <a class="button primary" :href="unloadable">{{ t("state.retry") }}</a>
    </EmptyState>
    <RouterView v-else-if="userId || route.meta.only !== 'users'" :key="userId" />
  </main>
  <SiteFooter :class="{ 'roomy-only': steering }" />
</template>

<style scoped>
main {
  flex: 1;
  width: 100%;
  max-width: var(--page-width);
  margin-inline: auto;
  padding: var(--gutter);
  outline: none;
}
.skip {
  position: absolute;
  z-index: 9;
  top: 8px;
  left: 8px;
}
.skip:not(:focus) {
  translate: 0 -200%;
}
</style>

<script setup lang="ts">
/** The root component: header, page and footer. It also leads the user to their match when one starts. */
import { useMediaQuery, useTitle } from "@vueuse/core";
import { computed, useTemplateRef, watch } from "vue";
import { START_LOCATION, useRoute, useRouter } from "vue-router";
import BroadcastBanner from "@/features/notices/BroadcastBanner.vue";
import { activePlayPath, matchPath } from "@/features/play/paths";
import { cardOf } from "@/games/cards";
import { games, loadGames } from "@/games/catalog";
import { PHONE_LANDSCAPE } from "@/games/landscape";
import { t } from "@/shared/i18n";
import { playsByHand } from "@/shared/live/match";
import { activeMatchId, playState } from "@/shared/live/play";
import { userId } from "@/shared/session";
import EmptyState from "@/shared/ui/EmptyState.vue";
import SiteFooter from "./shell/SiteFooter.vue";
import SiteHeader from "./shell/SiteHeader.vue";
import { unloadable } from "./updates";

const route = useRoute();
const router = useRouter();
const heading = () => (route.path.startsWith("/games/") ? cardOf(`${route.params.name}`).title() : t(route.meta.title));
useTitle(() => (route.matched.length ? `${heading()} · ${t("site.name")}` : t("site.name")));

watch(activeMatchId, async (id) => {
  if (!id) return;
  if (!games.value.length) await loadGames().catch(() => undefined);
  const path = activeMatchId.value && activePlayPath.value;
  if (path && path !== route.path) await router.push(path);
});

// While the user steers on a phone, the header and footer are hidden: the board and the pad need the whole height.
// Held sideways, the board's own layout hides them, and has a button that brings them back.
const sideways = useMediaQuery(PHONE_LANDSCAPE);
const steering = computed(
  () =>
    !sideways.value &&
    playState.match &&
    route.path === matchPath(playState.match) &&
    playsByHand(playState.match) &&
    playState.match.players.length > 1,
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
  <SiteHeader :class="{ 'large-screen-only': steering }" />
  <BroadcastBanner />
  <main id="main" ref="main" tabindex="-1">
    <EmptyState v-if="unloadable" icon="warning" :title="t('state.unloadable')" role="alert">
      <a class="button primary" :href="unloadable">{{ t("state.retry") }}</a>
    </EmptyState>
    <RouterView v-else-if="userId || route.meta.only !== 'users'" :key="userId" />
  </main>
  <SiteFooter :class="{ 'large-screen-only': steering }" />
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

<script setup lang="ts">
import { useTitle } from "@vueuse/core";
import { ref, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import { userId } from "./accounts/session";
import { t } from "./i18n";
import { runningId } from "./play/table";
import SiteFooter from "./shell/SiteFooter.vue";
import SiteHeader from "./shell/SiteHeader.vue";
import EmptyState from "./ui/EmptyState.vue";

const route = useRoute();
const router = useRouter();
useTitle(() => (route.matched.length ? `${t(route.meta.title)} · ${t("site.name")}` : t("site.name")));

watch(runningId, (id) => id && router.push("/"));

// A page's script is gone after a new release, and out of reach while offline. Only a full load fetches it anew.
const unloadable = ref<string>();
router.onError((_error, page) => (unloadable.value = page.fullPath));
router.afterEach(() => (unloadable.value = undefined));
</script>

<template>
  <a class="skip button" href="#main">{{ t("site.skip") }}</a>
  <SiteHeader />
  <main id="main" tabindex="-1">
    <EmptyState v-if="unloadable" icon="warning" :title="t('state.unloadable')" role="alert">
      <a class="button primary" :href="unloadable">{{ t("state.retry") }}</a>
    </EmptyState>
    <RouterView v-else-if="userId || route.meta.only !== 'users'" :key="userId" />
  </main>
  <SiteFooter />
</template>

<style scoped>
main {
  flex: 1;
  width: 100%;
  max-width: 1160px;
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

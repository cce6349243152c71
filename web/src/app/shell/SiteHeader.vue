<script setup lang="ts">
/** The header of every page, with a reminder of a running match or an ended login. */
import { computed } from "vue";
import { useRoute } from "vue-router";
import { useNotices } from "@/features/notices/notices";
import { activePlayPath } from "@/features/play/paths";
import { locale, t } from "@/shared/i18n";
import { activeMatchId } from "@/shared/live/play";
import { expired, user } from "@/shared/session";
import AppIcon from "@/shared/ui/AppIcon.vue";
import SiteMenu from "./SiteMenu.vue";
import SiteSections from "./SiteSections.vue";

const route = useRoute();
const { unread } = useNotices();
const login = computed(() => ({
  path: "/login",
  query: { next: route.meta.only === "visitors" ? route.query.next : route.fullPath },
}));
</script>

<template>
  <header>
    <div class="bar">
      <RouterLink class="brand" to="/">
        <img src="/favicon.svg" alt="" width="30" height="30" />
        {{ t("site.name") }}
      </RouterLink>
      <SiteSections class="sections" />
      <div class="tools">
        <button
          class="tool language"
          :lang="locale === 'en' ? 'zh-Hans' : 'en'"
          @click="locale = locale === 'en' ? 'zh' : 'en'"
        >
          {{ t("site.otherLanguage") }}
        </button>
        <RouterLink
          class="tool"
          :class="{ unread }"
          to="/notices"
          :aria-label="t(unread ? 'nav.newNotices' : 'nav.notices')"
        >
          <AppIcon name="bell" />
        </RouterLink>
        <RouterLink v-if="!user" class="tool" :to="login">{{ t("account.logIn") }}</RouterLink>
        <SiteMenu />
      </div>
    </div>
    <RouterLink v-if="activePlayPath && route.path !== activePlayPath" class="reminder" :to="activePlayPath">
      {{ t(activeMatchId ? "nav.playing" : "nav.queued") }}
    </RouterLink>
    <RouterLink v-else-if="expired && route.meta.only !== 'visitors'" class="reminder" :to="login">
      {{ t("account.expired") }}
    </RouterLink>
  </header>
</template>

<style scoped>
header {
  background: var(--bar);
  color: var(--on-bar);
}
.bar {
  display: grid;
  grid-template-columns: auto auto minmax(0, 1fr);
  align-items: center;
  max-width: var(--page-width);
  margin-inline: auto;
  padding-inline: var(--gutter);
}
.brand,
.tool {
  display: flex;
  align-items: center;
  gap: 8px;
  color: inherit;
  text-decoration: none;
  white-space: nowrap;
  outline-color: var(--action);
  outline-offset: -2px;
}
.brand {
  min-height: 56px;
  margin-right: 20px;
  font-size: 1.15rem;
  font-weight: 800;
  letter-spacing: -0.02em;
}
.tools {
  display: flex;
  align-items: center;
  justify-content: end;
  padding-left: clamp(0px, 100vw - 1000px, 24px);
}
.tool {
  position: relative;
  min-height: 44px;
  padding-inline: 10px;
  border: 0;
  background: none;
  color: var(--on-bar-muted);
  font-size: 0.95rem;
  font-weight: 600;
  cursor: pointer;
}
.tool:hover {
  color: var(--on-bar);
}
.unread::after {
  position: absolute;
  top: 10px;
  right: 8px;
  width: 9px;
  height: 9px;
  border-radius: 50%;
  background: var(--action);
  content: "";
}
.reminder {
  display: block;
  padding: 6px;
  background: var(--action);
  color: var(--on-action);
  font-weight: 600;
  text-align: center;
}
@media (width < 980px) {
  .bar {
    grid-template-columns: auto minmax(0, 1fr);
  }
  .brand {
    min-height: 48px;
    margin: 0;
  }
  .sections {
    grid-area: 2 / 1 / auto / -1;
  }
}
/* The language button is hidden on a narrow screen, since the menu offers the choice too. */
@media (width < 480px) {
  .language {
    display: none;
  }
}
</style>

<script setup lang="ts">
import { computed } from "vue";
import { useRoute } from "vue-router";
import { user } from "@/accounts/session";
import { locale, t } from "@/i18n";
import { playsByHand } from "@/play/sitting";
import { runningId, table } from "@/play/table";
import AppIcon from "@/ui/AppIcon.vue";
import UserAvatar from "@/ui/UserAvatar.vue";

const sections = [
  { path: "/", within: /^\/$/, icon: "play", label: "nav.play" },
  { path: "/bots", within: /^\/bots/, icon: "bot", label: "nav.bots" },
  { path: "/matches", within: /^\/(matches|replay)/, icon: "film", label: "nav.matches" },
  { path: "/ladder", within: /^\/ladder/, icon: "crown", label: "nav.ladder" },
  { path: "/redact", within: /^\/redact/, icon: "mask", label: "nav.redact" },
] as const;

const route = useRoute();
const atTable = computed(() => route.path === "/");
const steering = computed(() => atTable.value && runningId.value && table.sitting && playsByHand(table.sitting));
const next = computed(() => (route.meta.only === "visitors" ? route.query.next : route.fullPath));
</script>

<template>
  <header>
    <div class="bar">
      <RouterLink class="brand" to="/">
        <img src="/favicon.svg" alt="" width="30" height="30" />
        {{ t("site.name") }}
      </RouterLink>
      <nav :aria-label="t('nav.label')" :class="{ playing: steering }">
        <RouterLink
          v-for="section in sections"
          :key="section.path"
          :to="section.path"
          :class="{ here: section.within.test(route.path) }"
        >
          <AppIcon :name="section.icon" />
          {{ t(section.label) }}
        </RouterLink>
      </nav>
      <button
        class="language"
        :lang="locale === 'en' ? 'zh-Hans' : 'en'"
        @click="locale = locale === 'en' ? 'zh' : 'en'"
      >
        {{ t("site.otherLanguage") }}
      </button>
      <RouterLink v-if="user" class="me" to="/account" :title="t('account.title')">
        <UserAvatar :src="user.avatar" :size="30" />
        <span class="clipped">{{ user.username }}</span>
      </RouterLink>
      <RouterLink v-else class="me" :to="{ path: '/login', query: { next } }">{{ t("account.logIn") }}</RouterLink>
    </div>
    <RouterLink v-if="!atTable && (runningId || table.queue)" class="reminder" to="/">
      {{ t(runningId ? "nav.playing" : "nav.queued") }}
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
  grid-template-columns: auto 1fr auto auto;
  align-items: center;
  gap: 0 4px;
  max-width: 1160px;
  margin-inline: auto;
  padding-inline: var(--gutter);
}
.bar :is(a, button) {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 44px;
  color: inherit;
  font-weight: 600;
  text-decoration: none;
  white-space: nowrap;
  outline-color: var(--action);
  outline-offset: -2px;
}
.bar .brand {
  min-height: 56px;
  font-size: 1.15rem;
  font-weight: 800;
  letter-spacing: -0.02em;
}
nav {
  display: flex;
  align-self: stretch;
  margin-left: 24px;
}
.bar nav a {
  padding-inline: 14px;
  color: var(--on-bar-muted);
}
.bar nav a:is(:hover, .here),
.bar .language:hover {
  color: var(--on-bar);
}
nav .here {
  box-shadow: inset 0 -3px var(--action);
}
.bar .language {
  padding-inline: 10px;
  border: 0;
  background: none;
  color: var(--on-bar-muted);
  font-size: 0.9rem;
  cursor: pointer;
}
.me {
  max-width: 200px;
  padding-left: 6px;
}
.reminder {
  display: block;
  padding: 6px;
  background: var(--action);
  color: var(--on-action);
  font-weight: 600;
  text-align: center;
}
@media (width < 920px) {
  .bar {
    grid-template-columns: 1fr auto auto;
  }
  .bar .brand {
    min-height: 48px;
  }
  nav {
    grid-area: 2 / 1 / auto / -1;
    margin: 0;
  }
  /* On a phone, the board and the pad need the whole height. */
  nav.playing {
    display: none;
  }
  .bar nav a {
    flex: 1;
    flex-direction: column;
    gap: 0;
    padding: 2px 0 7px;
    font-size: 0.78rem;
  }
  nav svg {
    font-size: 1rem;
  }
  .me .clipped {
    display: none;
  }
}
</style>

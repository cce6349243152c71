<script setup lang="ts">
/** The links to the site's main sections. */
import { t } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";

const sections = [
  { path: "/", within: /^\/($|games|rooms)/, icon: "play", label: "nav.play" },
  { path: "/watch", within: /^\/(watch|matches|replay)/, icon: "eye", label: "nav.watch" },
  { path: "/bots", within: /^\/bots/, icon: "bot", label: "nav.bots" },
  { path: "/ladder", within: /^\/ladder/, icon: "crown", label: "nav.ladder" },
  { path: "/league", within: /^\/league/, icon: "cup", label: "nav.league" },
  { path: "/groups", within: /^\/(groups|join)/, icon: "people", label: "nav.groups" },
  { path: "/tournaments", within: /^\/tournaments/, icon: "bracket", label: "nav.tournaments" },
] as const;
</script>

<template>
  <nav :aria-label="t('nav.label')">
    <RouterLink
      v-for="{ path, within, icon, label } in sections"
      :key="path"
      :to="path"
      :class="{ here: within.test($route.path) }"
    >
      <AppIcon :name="icon" />
      {{ t(label) }}
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  align-self: stretch;
}
a {
  display: flex;
  align-items: center;
  gap: 7px;
  padding-inline: clamp(6px, 2.5vw - 18px, 12px);
  color: var(--on-bar-muted);
  font-weight: 600;
  text-decoration: none;
  white-space: nowrap;
  outline-color: var(--action);
  outline-offset: -2px;
}
a:is(:hover, .here) {
  color: var(--on-bar);
}
.here {
  box-shadow: inset 0 -3px var(--action);
}
/* In one row with the name and the menu, there is no room for icons. */
@media (width >= 980px) {
  svg {
    display: none;
  }
}
@media (width < 980px) {
  a {
    flex: auto;
    flex-direction: column;
    gap: 0;
    padding: 2px 0 7px;
    font-size: clamp(0.62rem, 3.1vw, 0.78rem);
    font-weight: 500;
  }
  svg {
    font-size: 1rem;
  }
}
</style>

<script setup lang="ts">
/** The header's drop-down menu: the user's pages, preferences and logging out. */
import { onClickOutside } from "@vueuse/core";
import { ref, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import InterruptionDialog from "@/features/accounts/InterruptionDialog.vue";
import { logOut } from "@/features/accounts/login";
import PreferenceControls from "@/features/settings/PreferenceControls.vue";
import { t } from "@/shared/i18n";
import { useRole } from "@/shared/role";
import { user } from "@/shared/session";
import AppIcon from "@/shared/ui/AppIcon.vue";
import UserAvatar from "@/shared/ui/UserAvatar.vue";

const router = useRouter();
const role = useRole();
const open = ref(false);
const menu = useTemplateRef("menu");
const toggle = useTemplateRef("toggle");
const interruption = useTemplateRef("interruption");
onClickOutside(menu, () => (open.value = false));

function close() {
  open.value = false;
  toggle.value?.focus();
}

function closeIfLeft({ relatedTarget }: FocusEvent) {
  if (relatedTarget instanceof Node && !menu.value?.contains(relatedTarget)) open.value = false;
}

async function leave() {
  if (!(await interruption.value?.allows())) return;
  // Leave a private page first, or the next person to log in at this computer would be led back to it.
  if (router.currentRoute.value.meta.only === "users") await router.push("/ladder").catch(console.warn);
  await logOut();
}
</script>

<template>
  <div ref="menu" class="menu" @keydown.esc="close" @focusout="closeIfLeft">
    <button ref="toggle" class="toggle" :aria-expanded="open" @click="open = !open">
      <span class="sr-only">{{ t("nav.menu") }}</span>
      <template v-if="user">
        <UserAvatar :src="user.avatar" :size="30" />
        <span class="name truncate">{{ user.username }}</span>
      </template>
      <AppIcon :name="user ? 'down' : 'menu'" />
    </button>
    <div v-if="open" class="panel card stack" role="dialog" :aria-label="t('nav.menu')">
      <div class="links" @click="close">
        <RouterLink v-if="user" :to="`/users/${user.id}`">
          <AppIcon name="person" />
          {{ t("nav.profile") }}
        </RouterLink>
        <RouterLink v-if="role === 'admin' || role === 'teacher'" to="/staff">
          <AppIcon name="shield" />
          {{ t("nav.staff") }}
        </RouterLink>
        <RouterLink to="/settings">
          <AppIcon name="sliders" />
          {{ t("nav.settings") }}
        </RouterLink>
        <RouterLink to="/redact">
          <AppIcon name="mask" />
          {{ t("nav.redact") }}
        </RouterLink>
        <button v-if="user" @click="leave">
          <AppIcon name="exit" />
          {{ t("account.logOut") }}
        </button>
      </div>
      <PreferenceControls />
    </div>
    <div class="question"><InterruptionDialog ref="interruption" action="logOut" /></div>
  </div>
</template>

<style scoped>
.menu {
  position: relative;
  min-width: 0;
}
.toggle,
.links > * {
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  border: 0;
  background: none;
  color: inherit;
  font-weight: 600;
  text-decoration: none;
  cursor: pointer;
  outline-offset: -2px;
}
.toggle {
  min-height: 44px;
  padding: 0 4px 0 8px;
  outline-color: var(--action);
}
.panel {
  position: absolute;
  z-index: 7;
  top: 100%;
  right: 0;
  gap: 8px;
  width: 280px;
  padding: 8px 14px 14px;
  color: var(--ink);
  box-shadow: 0 12px 32px var(--scrim);
}
.question {
  color: var(--ink);
}
.links {
  margin-inline: -6px;
  padding-bottom: 6px;
  border-bottom: 1px solid var(--line);
}
.links > * {
  gap: 10px;
  padding: 9px 8px;
  border-radius: var(--radius-small);
}
.links > :hover {
  background: var(--accent-soft);
}
@media (width < 1100px) {
  .name {
    display: none;
  }
  .toggle {
    gap: 2px;
  }
}
</style>

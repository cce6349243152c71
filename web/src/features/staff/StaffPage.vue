<script setup lang="ts">
/** The staff console. An admin has every tab, and a teacher only the invitations. */
import { computed } from "vue";
import { t } from "@/shared/i18n";
import { useRoleQuery } from "@/shared/role";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import { msg } from "./messages";
import NoticesTab from "./NoticesTab.vue";
import SignUpTab from "./SignUpTab.vue";
import SiteLog from "./SiteLog.vue";
import StatusTab from "./StatusTab.vue";
import UsersTab from "./UsersTab.vue";

const TABS = { users: UsersTab, "sign-up": SignUpTab, notices: NoticesTab, status: StatusTab, log: SiteLog };
const names = Object.keys(TABS) as (keyof typeof TABS)[];

const { tab } = defineProps<{ tab?: string }>();
const role = useRoleQuery();
const current = computed(() => names.find((name) => name === tab) ?? "users");
</script>

<template>
  <div class="stack column">
    <h1>{{ t("nav.staff") }}</h1>
    <LoadState v-slot="{ data }" :query="role">
      <template v-if="data.role === 'admin'">
        <nav class="tabs" :aria-label="t('nav.staff')">
          <RouterLink v-for="name in names" :key="name" :to="`/staff/${name}`" :aria-current="name === current">
            {{ msg(`tabs.${name}`) }}
          </RouterLink>
        </nav>
        <component :is="TABS[current]" />
      </template>
      <SignUpTab v-else-if="data.role === 'teacher'" />
      <EmptyState v-else icon="person" :title="msg('notStaff')" :text="msg('notStaffText')" />
    </LoadState>
  </div>
</template>

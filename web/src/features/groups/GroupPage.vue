<script setup lang="ts">
/** A group's page: its heading, and a tab for each of its parts. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import ActionLog from "@/features/staff/ActionLog.vue";
import TournamentList from "@/features/tournaments/TournamentList.vue";
import { api, unwrap } from "@/shared/api/client";
import { hasCode } from "@/shared/api/errors";
import { t } from "@/shared/i18n";
import { lazyComponent } from "@/shared/ui/lazyComponent";
import LoadState from "@/shared/ui/LoadState.vue";
import { inGroup } from "./group";
import GroupLeague from "./GroupLeague.vue";
import GroupNotices from "./GroupNotices.vue";
import GroupSettings from "./GroupSettings.vue";
import LeaveButton from "./LeaveButton.vue";
import MemberList from "./MemberList.vue";
import { msg } from "./messages";
import OwnDetailsForm from "./OwnDetailsForm.vue";
import RemovedMembers from "./RemovedMembers.vue";

// Students need neither.
const InviteButton = lazyComponent(() => import("./InviteButton.vue"));
const RosterPanel = lazyComponent(() => import("@/features/rosters/RosterPanel.vue"));

const MEMBERS_TABS = ["overview", "members", "league"] as const;
const STAFF_TABS = [...MEMBERS_TABS, "settings", "log"] as const;

const props = defineProps<{ id: string; tab?: string }>();
const { state: fetched } = useQuery({
  queryKey: ["groups", () => Number(props.id)],
  queryFn: () => unwrap(api.GET("/api/v1/groups/{group_id}", inGroup({ id: Number(props.id) }))),
  refetchOnWindowFocus: true,
});
// A failed refetch keeps the old data, which someone who has just been removed should not go on seeing.
const query = computed(() =>
  hasCode(fetched.error, "no_such_group")
    ? { data: undefined, error: fetched.error, refetch: fetched.refetch }
    : fetched,
);
const isStaff = computed(() => fetched.data?.role === "staff");
const tabs = computed(() => (isStaff.value ? STAFF_TABS : MEMBERS_TABS));
const shown = computed(() => tabs.value.find((tab) => tab === props.tab) ?? "overview");

const loadLog = (cursor?: string) =>
  unwrap(
    api.GET("/api/v1/groups/{group_id}/actions", {
      params: { path: { group_id: Number(props.id) }, query: { cursor } },
    }),
  );
</script>

<template>
  <div :key="id" class="stack column">
    <LoadState v-slot="{ data: group }" :query>
      <div class="heading">
        <div>
          <h1>{{ group.name }}</h1>
          <p class="muted small">{{ msg("count", { count: group.members }) }}</p>
        </div>
        <InviteButton v-if="isStaff" :group />
      </div>
      <nav class="tabs" :aria-label="t('nav.groups')">
        <RouterLink
          v-for="name in tabs"
          :key="name"
          :to="name === 'overview' ? `/groups/${id}` : `/groups/${id}/${name}`"
          :aria-current="name === shown"
        >
          {{ msg(`tabs.${name}`) }}
        </RouterLink>
      </nav>
      <p v-if="!group.joined" class="note">{{ msg("asAdmin") }}</p>
      <p v-if="!group.has_staff" class="note warn">{{ msg("noStaff") }}</p>
      <template v-if="shown === 'overview'">
        <p v-if="isStaff && group.joined && group.members === 1" class="note">{{ msg("alone") }}</p>
        <OwnDetailsForm v-if="group.details_missing" :group />
        <GroupNotices :group />
        <TournamentList :group-id="group.id" />
      </template>
      <template v-else-if="shown === 'members'">
        <RosterPanel v-if="isStaff" :group-id="group.id" />
        <MemberList :group />
        <RemovedMembers v-if="isStaff" :group />
        <LeaveButton v-if="group.joined" :group />
      </template>
      <GroupLeague v-else-if="shown === 'league'" :group />
      <GroupSettings v-else-if="shown === 'settings'" :group />
      <ActionLog v-else :load="loadLog" />
    </LoadState>
  </div>
</template>

<style scoped>
.heading {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: 12px;
}
.tabs > * {
  padding-inline: clamp(8px, 2vw, 18px);
}
</style>

<script setup lang="ts">
/** A group's members, with a search. Staff also see their details, and open a dialog to manage each. */
import { useQuery } from "@tanstack/vue-query";
import { computed, ref, shallowRef } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { userId } from "@/shared/session";
import LoadState from "@/shared/ui/LoadState.vue";
import PlayerName from "@/shared/ui/PlayerName.vue";
import { folded, inGroup, type Group, type Member } from "./group";
import MemberDialog from "./MemberDialog.vue";
import { msg } from "./messages";

const { group } = defineProps<{ group: Group }>();
const { state: members } = useQuery({
  queryKey: ["groups", group.id, "members"],
  queryFn: () => unwrap(api.GET("/api/v1/groups/{group_id}/members", inGroup(group))),
  refetchOnWindowFocus: true,
});
const isStaff = computed(() => group.role === "staff");
const search = ref("");
const managed = shallowRef<Member>();

const idOf = (member: Member) => folded(member.details?.student_id);
const byNumber = new Intl.Collator("en", { numeric: true }).compare;

/** Staff first, then by student ID, as on a class list. */
const sorted = computed(() =>
  [...(members.data ?? [])].sort(
    (one, other) => Number(other.role === "staff") - Number(one.role === "staff") || byNumber(idOf(one), idOf(other)),
  ),
);
const shown = computed(() => {
  const wanted = folded(search.value);
  return sorted.value.filter(({ user, details }) =>
    [user.username, ...Object.values(details ?? {})].some((text) => folded(text).includes(wanted)),
  );
});
/** The IDs that several members have. Students type their own, and may mistype or have two accounts. */
const duplicateIds = computed(() => {
  const ids = sorted.value.map(idOf).filter(Boolean).sort();
  return new Set(ids.filter((id, index) => id === ids[index - 1]));
});
</script>

<template>
  <LoadState :query="members">
    <div class="field">
      <input
        v-model="search"
        class="input"
        type="search"
        :aria-label="msg('members.search')"
        :placeholder="msg('members.search')"
      />
      <p v-if="isStaff" class="muted small">{{ msg("members.private") }}</p>
    </div>
    <ul v-if="shown.length" class="members card flush divided" :class="{ detailed: isStaff }">
      <li v-for="member in shown" :key="member.user.id" :aria-current="member.user.id === userId">
        <p class="row">
          <PlayerName :name="member.user.username" :user-id="member.user.id" />
          <span v-if="member.role === 'staff'" class="badge">{{ msg("staff") }}</span>
        </p>
        <template v-if="isStaff">
          <p class="details small">
            <span>{{ member.details?.real_name }}</span>
            <span class="tabular-nums">
              {{ member.details?.student_id }}
              <span v-if="duplicateIds.has(idOf(member))" class="badge warn">{{ msg("members.sameId") }}</span>
            </span>
            <span class="muted">{{ member.details?.email }}</span>
          </p>
          <button
            class="button small"
            :aria-label="`${msg('members.manage')} ${member.user.username}`"
            @click="managed = member"
          >
            {{ msg("members.manage") }}
          </button>
        </template>
      </li>
    </ul>
    <p v-else class="note">{{ msg("members.noMatch") }}</p>
    <MemberDialog v-if="managed" :group :member="managed" @close="managed = undefined" />
  </LoadState>
</template>

<style scoped>
li {
  padding: 8px 14px;
  overflow-wrap: anywhere;
}
li[aria-current="true"] {
  background: var(--accent-soft);
}
.detailed li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 3fr) auto;
  align-items: center;
  gap: 0 12px;
}
.details {
  display: grid;
  grid-template-columns: 1.1fr 1fr 2.2fr;
  align-items: center;
  gap: 0 12px;
}
.button {
  min-height: 36px;
  padding-inline: 12px;
}
@media (width < 720px) {
  .detailed li {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .details {
    display: flex;
    flex-wrap: wrap;
    grid-row: 2;
  }
  .details > :empty {
    display: none;
  }
  .button {
    grid-area: 1 / 2 / 3;
  }
}
</style>

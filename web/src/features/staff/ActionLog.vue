<script setup lang="ts">
/** A paged log of what staff did. `load` fetches a page of it: the site's, a group's or a tournament's. */
import { useQuery } from "@tanstack/vue-query";
import { computed, useId } from "vue";
import type { Schemas } from "@/shared/api/types";
import { dateAndTime } from "@/shared/i18n";
import { useCursor } from "@/shared/ui/cursor";
import LoadState from "@/shared/ui/LoadState.vue";
import PaginationNav from "@/shared/ui/PaginationNav.vue";
import PlayerName from "@/shared/ui/PlayerName.vue";
import { actionText, msg, subjectText } from "./logMessages";

const { load } = defineProps<{
  load: (cursor: string | undefined) => Promise<Schemas["StaffActionPage"]>;
  /** Whether to link each line to its group or tournament. */
  places?: boolean;
}>();
const cursor = useCursor();
const id = useId();
const { state: page } = useQuery({
  queryKey: computed(() => ["staffActions", id, cursor.value]),
  queryFn: () => load(cursor.value),
});
</script>

<template>
  <LoadState v-slot="{ data }" :query="page">
    <div class="stack">
      <ol v-if="data.items.length" class="card flush divided">
        <li v-for="line in data.items" :key="line.id">
          <p class="row">
            <PlayerName
              :name="line.actor?.username ?? msg(line.by_command ? 'command' : 'deleted')"
              :user-id="line.actor?.id"
            />
            <span>{{ actionText(line.action) }}</span>
            <PlayerName v-if="line.user" :name="line.user.username" :user-id="line.user.id" />
            <span v-if="line.subject" class="muted subject">{{ subjectText(line) }}</span>
          </p>
          <p v-if="line.reason" class="small">{{ msg("reason", { reason: line.reason }) }}</p>
          <p class="row muted small">
            <time :datetime="line.created_at">{{ dateAndTime(line.created_at) }}</time>
            <RouterLink v-if="places && line.group_id" :to="`/groups/${line.group_id}`">
              {{ msg("group", { id: line.group_id }) }}
            </RouterLink>
            <RouterLink v-if="places && line.tournament_id" :to="`/tournaments/${line.tournament_id}`">
              {{ msg("tournament", { id: line.tournament_id }) }}
            </RouterLink>
          </p>
        </li>
      </ol>
      <p v-else class="note">{{ msg("empty") }}</p>
      <PaginationNav :next="data.next" />
    </div>
  </LoadState>
</template>

<style scoped>
li {
  padding: 10px 14px;
  overflow-wrap: anywhere;
}
.row {
  gap: 0 8px;
}
.subject {
  min-width: 0;
}
</style>

<script setup lang="ts">
/** Those whom staff removed from a group, each with a button that lets them join again. */
import { useQuery } from "@tanstack/vue-query";
import { api, unwrap } from "@/shared/api/client";
import PlayerName from "@/shared/ui/PlayerName.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { aboutUser, inGroup, useGroupChange, type Group } from "./group";
import { msg } from "./messages";

const { group } = defineProps<{ group: Group }>();
const { state: removed } = useQuery({
  queryKey: ["groups", group.id, "removed"],
  queryFn: () => unwrap(api.GET("/api/v1/groups/{group_id}/removed", inGroup(group))),
});
const { busy, problem, change } = useGroupChange();

const letBack = (id: number) => unwrap(api.DELETE("/api/v1/groups/{group_id}/removed/{user_id}", aboutUser(group, id)));
</script>

<template>
  <section v-if="removed.data?.length" class="card stack">
    <div>
      <h2>{{ msg("members.removed") }}</h2>
      <p class="muted small">{{ msg("members.removedText") }}</p>
    </div>
    <ProblemNote :problem />
    <div v-for="{ id, username } in removed.data" :key="id" class="row spread">
      <PlayerName :name="username" :user-id="id" />
      <button
        class="button"
        :aria-label="`${msg('members.letBack')} ${username}`"
        :disabled="busy"
        @click="change(() => letBack(id))"
      >
        {{ msg("members.letBack") }}
      </button>
    </div>
  </section>
</template>

<script setup lang="ts">
/**
 * In the bot editor, the way to each tournament that takes this bot: the one of `?tournament=`, those of the user's
 * groups, and those that they have entered. It saves the code first.
 */
import { useQueries, useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import { useRoute, useRouter } from "vue-router";
import { useAttempt } from "@/shared/api/attempt";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { listQuery, tournamentQuery } from "../tournament";
import { msg } from "./messages";

const MOST = 2;

const { game, prepare } = defineProps<{
  game?: string;
  /** Saves and compiles the code, and returns the bot's id. */
  prepare: () => Promise<number>;
}>();
const router = useRouter();
// Read once, since a new bot's first save changes the address.
const asked = Number(useRoute().query.tournament);

const { state: list } = useQuery({ ...listQuery(), enabled: !asked });
const candidates = computed(() => {
  if (asked) return [asked];
  return (list.data ?? [])
    .filter((each) => each.status === "open" && each.game === game)
    .filter((each) => each.entered || (each.group_id && !each.is_staff))
    .sort((one, other) => Date.parse(one.deadline) - Date.parse(other.deadline))
    .map(({ id }) => id);
});
const details = useQueries({ queries: computed(() => candidates.value.map(tournamentQuery)) });
const open = computed(() =>
  details.value
    .flatMap(({ data }) => (data?.can_enter && data.game === (game ?? data.game) ? data : []))
    .slice(0, MOST),
);

const { busy, problem, attempt } = useAttempt();
const goAndSubmit = (id: number) =>
  attempt(async () => router.push(`/tournaments/${id}/overview?bot=${await prepare()}`));
</script>

<template>
  <p v-for="{ id, title } in open" :key="id" class="submit-note note">
    <RouterLink class="truncate" :to="`/tournaments/${id}`">{{ title }}</RouterLink>
    <button class="link" :disabled="busy" @click="goAndSubmit(id)">{{ msg("saveAndSubmit") }}</button>
  </p>
  <ProblemNote :problem />
</template>

<style scoped>
.submit-note {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  padding-block: 0;
  background: var(--accent-soft);
  color: var(--ink);
}
a {
  color: inherit;
}
button {
  flex: none;
  min-height: 40px;
}
</style>

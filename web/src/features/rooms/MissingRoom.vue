<script setup lang="ts">
/** Stands in for a room that does not exist. A match outlives its room, so this leads its players to it. */
import { useQuery } from "@tanstack/vue-query";
import { watch } from "vue";
import { useRouter } from "vue-router";
import { closedRooms, gamePath } from "@/features/play/paths";
import { loadGames } from "@/games/catalog";
import { hasCode } from "@/shared/api/errors";
import type { Problem } from "@/shared/api/types";
import { problemText, t } from "@/shared/i18n";
import { unfinishedMatch } from "@/shared/live/storage";
import { userId } from "@/shared/session";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import { msg } from "./messages";
import { fetchOwnMatch } from "./requests";

const props = defineProps<{ code: string; problem: Problem }>();
const router = useRouter();

const { state: own } = useQuery({
  queryKey: ["own-match", props.code],
  queryFn: async () => {
    if (!userId.value) return null;
    try {
      const [match] = await Promise.all([fetchOwnMatch(props.code), loadGames()]);
      return match;
    } catch (error) {
      if (hasCode(error, "no_such_room")) return null; // It is no room code at all.
      throw error;
    }
  },
});

// The game's page goes on with a running match, and shows a result that the user has not seen.
watch(
  () => own.data,
  (match) => {
    if (!match) return;
    closedRooms.add(props.code);
    if (match.playing || match.id === unfinishedMatch.value) void router.replace(gamePath(match.game));
  },
);
</script>

<template>
  <LoadState v-slot="{ data: match }" :query="own">
    <EmptyState icon="warning" :title="match ? msg('closed') : problemText(problem)" role="alert">
      <RouterLink v-if="match?.status === 'finished'" class="button primary" :to="`/replay/${match.id}`">
        {{ msg("ownReplay") }}
      </RouterLink>
      <RouterLink v-else-if="match?.status === 'running'" class="button primary" :to="`/watch/${match.id}`">
        {{ msg("ownLive") }}
      </RouterLink>
      <RouterLink class="button" :class="{ primary: !match }" :to="match ? gamePath(match.game) : '/'">
        {{ t("notFound.home") }}
      </RouterLink>
    </EmptyState>
  </LoadState>
</template>

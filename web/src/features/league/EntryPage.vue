<script setup lang="ts">
/** The page of one league entry, with its recent games. */
import { useQuery } from "@tanstack/vue-query";
import MatchList from "@/features/matches/MatchList.vue";
import GameLabel from "@/games/GameLabel.vue";
import { descriptionFor } from "@/shared/ownTitles";
import { userId } from "@/shared/session";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import UserAvatar from "@/shared/ui/UserAvatar.vue";
import BenchNotice from "./BenchNotice.vue";
import DuelOffer from "./DuelOffer.vue";
import { fetchEntry, fetchGames, LEAGUE_POLL_MS, nameOf } from "./entries";
import EntryOwner from "./EntryOwner.vue";
import EntryStats from "./EntryStats.vue";
import { msg } from "./messages";

const props = defineProps<{ id: string }>();
const { state: loaded } = useQuery({
  queryKey: ["league-entry", () => props.id],
  queryFn: () => Promise.all([fetchEntry(Number(props.id)), fetchGames(Number(props.id))]),
  refetchInterval: ({ state }) => !!state.data && LEAGUE_POLL_MS,
});
</script>

<template>
  <div class="stack column">
    <LoadState v-slot="{ data: [entry, games] }" :query="loaded">
      <section class="card stack">
        <div class="identity">
          <UserAvatar :src="entry.user?.avatar" bot :size="64" />
          <div class="field">
            <h1>{{ nameOf(entry) }}</h1>
            <EntryOwner :entry />
            <RouterLink class="league small" :to="`/league?game=${entry.game}`">
              <GameLabel :game="entry.game" />
            </RouterLink>
          </div>
        </div>
        <p v-if="entry.description">{{ descriptionFor(entry) }}</p>
        <BenchNotice v-if="entry.benched && entry.user?.id === userId" :entry />
        <EntryStats :entry />
        <DuelOffer v-if="userId" :entry />
        <RouterLink v-else :to="{ path: '/login', query: { next: $route.fullPath } }">{{ msg("logIn") }}</RouterLink>
      </section>
      <h2>{{ msg("recent") }}</h2>
      <MatchList v-if="games.length" :matches="games" of-one-game />
      <EmptyState v-else icon="film" :title="msg('noGames')" :text="msg('noGamesText')" />
    </LoadState>
  </div>
</template>

<style scoped>
.league {
  align-self: start;
}
</style>

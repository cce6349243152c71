<script setup lang="ts">
import { userId } from "@/accounts/session";
import { poll, useLoad } from "@/api/requests";
import GameLabel from "@/games/GameLabel.vue";
import MatchList from "@/matches/MatchList.vue";
import EmptyState from "@/ui/EmptyState.vue";
import LoadState from "@/ui/LoadState.vue";
import UserAvatar from "@/ui/UserAvatar.vue";
import BenchNotice from "./BenchNotice.vue";
import DuelOffer from "./DuelOffer.vue";
import { fetchEntry, fetchGames, LEAGUE_POLL_MS, nameOf } from "./entries";
import EntryOwner from "./EntryOwner.vue";
import EntryTallies from "./EntryTallies.vue";
import { say } from "./words";

const props = defineProps<{ id: string }>();
const loaded = useLoad(
  () => Promise.all([fetchEntry(Number(props.id)), fetchGames(Number(props.id))]),
  () => props.id,
);
poll(loaded, LEAGUE_POLL_MS);
</script>

<template>
  <div class="stack column">
    <LoadState v-slot="{ data: [entry, games] }" :load="loaded">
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
        <p v-if="entry.description">{{ entry.description }}</p>
        <BenchNotice v-if="entry.benched && entry.user?.id === userId" :entry />
        <EntryTallies :entry />
        <DuelOffer v-if="userId" :entry />
        <RouterLink v-else :to="{ path: '/login', query: { next: $route.fullPath } }">{{ say("logIn") }}</RouterLink>
      </section>
      <h2>{{ say("recent") }}</h2>
      <MatchList v-if="games.length" :matches="games" of-one-game />
      <EmptyState v-else icon="film" :title="say('noGames')" :text="say('noGamesText')" />
    </LoadState>
  </div>
</template>

<style scoped>
.league {
  align-self: start;
}
</style>

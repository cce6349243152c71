<script setup lang="ts">
/** The list of the user's bots. */
import { useQuery } from "@tanstack/vue-query";
import { computed, ref } from "vue";
import BenchNotice from "@/features/league/BenchNotice.vue";
import { useOwnEntries } from "@/features/league/entries";
import { msg as leagueMsg } from "@/features/league/messages";
import { useChosenGame } from "@/games/chosenGame";
import GameLabel from "@/games/GameLabel.vue";
import { api, unwrap } from "@/shared/api/client";
import { loadProblem } from "@/shared/api/query";
import { dateAndTime } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import AvailabilityNote from "./AvailabilityNote.vue";
import BotStatus from "./BotStatus.vue";
import OrphanedDrafts from "./drafts/OrphanedDrafts.vue";
import { msg } from "./messages";
import { myBotsQuery } from "./queries";
import StoragePanel from "./storage/StoragePanel.vue";

const game = useChosenGame();
const newBot = computed(() => ({ path: "/bots/new", query: { game: game.value } }));
const { state: bots } = useQuery(myBotsQuery);
const { state: abilities } = useQuery({
  queryKey: ["languages"],
  queryFn: () => unwrap(api.GET("/api/v1/languages")),
});
const storageOpen = ref(false);
const entries = useOwnEntries();
const entriesOf = (id: number) => entries.data?.filter((entry) => entry.bot_id === id) ?? [];
const labelOf = (name: string) => abilities.data?.languages.find((language) => language.name === name)?.label ?? name;
</script>

<template>
  <div class="stack column">
    <div class="row spread">
      <h1>{{ msg("bots.title") }}</h1>
      <RouterLink v-if="bots.data?.length" class="button primary" :to="newBot">
        <AppIcon name="plus" />
        {{ msg("bots.new") }}
      </RouterLink>
    </div>
    <LoadState v-slot="{ data }" :query="bots">
      <AvailabilityNote v-if="abilities.data" :abilities="abilities.data" />
      <ProblemNote :problem="loadProblem(abilities)" />
      <OrphanedDrafts :bots="data" />
      <ul v-if="data.length">
        <li v-for="bot in data" :key="bot.id" class="bot card stack has-stretched-link">
          <h2>
            <RouterLink class="stretched-link" :to="`/bots/${bot.id}`">{{ bot.title }}</RouterLink>
          </h2>
          <p v-if="bot.description" class="muted">{{ bot.description }}</p>
          <p class="row">
            <GameLabel class="label" :game="bot.game" />
            <span class="badge">{{ labelOf(bot.language) }}</span>
            <BotStatus :bot />
          </p>
          <template v-for="entry in entriesOf(bot.id)" :key="entry.id">
            <BenchNotice v-if="entry.benched" :entry />
            <p v-else class="label tabular-nums">{{ leagueMsg("badge", entry) }}</p>
          </template>
          <p class="times muted small">
            {{ msg("bots.created", { time: dateAndTime(bot.created_at) }) }}
            <br />
            {{ msg("bots.updated", { time: dateAndTime(bot.updated_at) }) }}
          </p>
        </li>
      </ul>
      <EmptyState v-else icon="bot" :title="msg('bots.empty')" :text="msg('bots.emptyText')">
        <RouterLink class="button primary" :to="newBot">
          <AppIcon name="plus" />
          {{ msg("bots.new") }}
        </RouterLink>
      </EmptyState>
    </LoadState>
    <details class="card" @toggle="storageOpen = !storageOpen">
      <summary>{{ msg("storage.title") }}</summary>
      <StoragePanel v-if="storageOpen" />
    </details>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
  gap: 14px;
}
.bot {
  gap: 8px;
}
.bot:hover {
  border-color: var(--accent);
}
.times {
  margin-top: auto;
}
</style>

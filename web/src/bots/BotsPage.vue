<script setup lang="ts">
import { computed, ref } from "vue";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import { useChosenGame } from "@/games/choice";
import GameLabel from "@/games/GameLabel.vue";
import { dateAndTime } from "@/i18n";
import BenchNotice from "@/league/BenchNotice.vue";
import { useOwnEntries } from "@/league/entries";
import { say as sayOfLeague } from "@/league/words";
import AppIcon from "@/ui/AppIcon.vue";
import EmptyState from "@/ui/EmptyState.vue";
import LoadState from "@/ui/LoadState.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import AbilityNote from "./AbilityNote.vue";
import BotStatus from "./BotStatus.vue";
import OrphanedDrafts from "./drafts/OrphanedDrafts.vue";
import StoragePanel from "./storage/StoragePanel.vue";
import { say } from "./words";

const game = useChosenGame();
const newBot = computed(() => ({ path: "/bots/new", query: { game: game.value } }));
const bots = useLoad(() => reply(api.GET("/api/v1/bots")));
const abilities = useLoad(() => reply(api.GET("/api/v1/languages")));
const storageOpen = ref(false);
const entries = useOwnEntries();
const entriesOf = (id: number) => entries.data?.filter((entry) => entry.bot_id === id) ?? [];
const labelOf = (name: string) => abilities.data?.languages.find((language) => language.name === name)?.label ?? name;
</script>

<template>
  <div class="stack column">
    <div class="row spread">
      <h1>{{ say("bots.title") }}</h1>
      <RouterLink v-if="bots.data?.length" class="button primary" :to="newBot">
        <AppIcon name="plus" />
        {{ say("bots.new") }}
      </RouterLink>
    </div>
    <LoadState v-slot="{ data }" :load="bots">
      <AbilityNote v-if="abilities.data" :abilities="abilities.data" />
      <ProblemNote :problem="abilities.problem" />
      <OrphanedDrafts :bots="data" />
      <ul v-if="data.length">
        <li v-for="bot in data" :key="bot.id" class="bot card stack linked">
          <h2>
            <RouterLink class="covering" :to="`/bots/${bot.id}`">{{ bot.title }}</RouterLink>
          </h2>
          <p v-if="bot.description" class="muted">{{ bot.description }}</p>
          <p class="row">
            <GameLabel class="label" :game="bot.game" />
            <span class="badge">{{ labelOf(bot.language) }}</span>
            <BotStatus :bot />
          </p>
          <template v-for="entry in entriesOf(bot.id)" :key="entry.id">
            <BenchNotice v-if="entry.benched" :entry />
            <p v-else class="label figures">{{ sayOfLeague("badge", entry) }}</p>
          </template>
          <p class="times muted small">
            {{ say("bots.created", { time: dateAndTime(bot.created_at) }) }}
            <br />
            {{ say("bots.updated", { time: dateAndTime(bot.updated_at) }) }}
          </p>
        </li>
      </ul>
      <EmptyState v-else icon="bot" :title="say('bots.empty')" :text="say('bots.emptyText')">
        <RouterLink class="button primary" :to="newBot">
          <AppIcon name="plus" />
          {{ say("bots.new") }}
        </RouterLink>
      </EmptyState>
    </LoadState>
    <details class="card" @toggle="storageOpen = !storageOpen">
      <summary>{{ say("storage.title") }}</summary>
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

<script setup lang="ts">
/** The editor's Positions tab: the bot's test positions, and the mistakes that could become some. */
import { useQuery } from "@tanstack/vue-query";
import { loadGame } from "@/games/catalog";
import type { Schemas } from "@/shared/api/types";
import LoadState from "@/shared/ui/LoadState.vue";
import { useKeptPositions } from "./kept";
import KeptRow from "./KeptRow.vue";
import { msg } from "./messages";
import MistakeList from "./MistakeList.vue";
import ScoreBadges from "./ScoreBadges.vue";

const props = defineProps<{ bot: Schemas["BotSummary"]; prepare: () => Promise<unknown> }>();
const positions = useKeptPositions(() => props.bot);
const { state: client } = useQuery({
  queryKey: ["positions-game", props.bot.game],
  queryFn: () => loadGame(props.bot.game),
});
</script>

<template>
  <LoadState v-slot="{ data: game }" :query="client">
    <LoadState v-slot="{ data: kept }" :query="positions">
      <section class="card field" aria-labelledby="test-positions">
        <div class="row spread">
          <h2 id="test-positions">{{ msg("title") }}</h2>
          <ScoreBadges v-if="kept.items.length" :kept />
        </div>
        <template v-if="kept.items.length">
          <p v-if="kept.version" class="muted small">
            {{ msg("checked", { version: kept.version, count: kept.items.length, limit: kept.limit }) }}
          </p>
          <p v-if="kept.version && !bot.compiles" class="note warn">{{ msg("stale", { version: kept.version }) }}</p>
          <ol class="divided">
            <KeptRow
              v-for="(each, index) in kept.items"
              :key="each.id"
              :kept="each"
              :number="index + 1"
              :bot-id="bot.id"
              :game
              :prepare
            />
          </ol>
          <p class="muted small">{{ msg("firstCall") }}</p>
        </template>
        <p v-else class="muted small">{{ msg("none") }}</p>
      </section>
      <MistakeList v-if="game.analysis" :bot :game :analysis="game.analysis" :kept="kept.items" />
    </LoadState>
  </LoadState>
</template>

<script setup lang="ts">
import { computed, watch } from "vue";
import type { Load } from "@/api/requests";
import type { Schemas } from "@/api/types";
import ArenaLayout from "@/games/ArenaLayout.vue";
import type { Door } from "@/games/catalog";
import { t } from "@/i18n";
import { houseName } from "@/matches/contenders";
import RoomsCard from "@/rooms/RoomsCard.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import ActivityCounts from "@/watching/ActivityCounts.vue";
import ShowcaseBoard from "@/watching/ShowcaseBoard.vue";
import { chooseBot } from "./memory";
import { gamePath } from "./places";
import QueueStatus from "./QueueStatus.vue";
import { useQueueWait } from "./queueWait";
import { joinQueue, leaveQueue, practise, table, type Entry } from "./table";

const props = defineProps<{
  door: Door;
  bots: Load<Schemas["BotSummary"][]>;
  entry: Entry;
}>();
const { info, game } = props.door;
const hasQueue = info.ranking === "points";
const hasPractice = info.house_bots.length > 0 && !info.characters.length;

const ready = computed(() => table.link === "open" && !table.starting && !!(props.bots.data ?? props.bots.problem));
const queue = computed(() => (table.queue?.entry.game === info.name ? table.queue : undefined));
const who = computed({ get: () => props.entry.bot_id, set: (id) => chooseBot(info.name, id) });
const newBot = computed(() => (gamePath(info.name) === "/" ? "/bots/new" : `/bots/new?game=${info.name}`));
const wait = useQueueWait(info);

watch(
  () => table.problem,
  (problem) => problem?.code === "queued_bot_deleted" && props.bots.refresh(),
);
</script>

<template>
  <ArenaLayout :aspect="game.aspect">
    <template #board><ShowcaseBoard :game :showcase="door.showcase" /></template>
    <h1 class="unseen">{{ t("lobby.title") }}</h1>
    <section v-if="hasQueue || hasPractice" class="card stack">
      <div v-if="info.takes_bots" class="field">
        <div class="row spread">
          <label class="label" for="who">{{ t("lobby.who") }}</label>
          <RouterLink class="small" :to="newBot">{{ t("lobby.writeBot") }}</RouterLink>
        </div>
        <select id="who" v-model="who" class="input" :disabled="!!queue">
          <option :value="null">{{ t("lobby.myself") }}</option>
          <option v-for="bot in bots.data" :key="bot.id" :value="bot.id" :disabled="!bot.playing_version">
            {{ bot.playing_version ? bot.title : t("lobby.broken", { title: bot.title }) }}
          </option>
        </select>
      </div>
      <ProblemNote :problem="table.problem ?? bots.problem" />
      <div v-if="hasQueue" class="field">
        <QueueStatus v-if="queue" :since="queue.since" />
        <p v-else-if="wait" class="wait note warn">
          <span role="status">{{ t("lobby.wait") }}</span>
          <strong class="figures" role="timer">{{ wait }}</strong>
        </p>
        <button
          class="button large"
          :class="{ primary: !queue }"
          :disabled="(!ready || !!wait) && !queue"
          @click="queue ? leaveQueue() : joinQueue(entry)"
        >
          {{ t(queue ? "lobby.leave" : "lobby.find") }}
        </button>
        <p v-if="!queue" class="muted small">{{ t("lobby.rated") }}</p>
        <ActivityCounts />
      </div>
      <div v-if="hasPractice" class="house field">
        <h2 class="label">{{ t(queue ? "lobby.meanwhile" : "lobby.house") }}</h2>
        <div class="row even">
          <button
            v-for="house in info.house_bots"
            :key="house"
            class="button"
            :disabled="!ready"
            @click="practise(entry, house)"
          >
            {{ houseName(house) }}
          </button>
        </div>
        <p class="muted small">{{ t("lobby.unrated") }}</p>
      </div>
    </section>
    <RoomsCard :info :game :foremost="!hasQueue"><ActivityCounts v-if="!hasQueue" /></RoomsCard>
    <section class="card field">
      <h2>{{ t("lobby.howTo") }}</h2>
      <component :is="game.HowTo" />
    </section>
  </ArenaLayout>
</template>

<style scoped>
.field {
  gap: 6px;
}
.wait {
  display: flex;
  align-items: center;
  gap: 12px;
  margin-bottom: 4px;
}
.wait strong {
  font-size: 1.3rem;
}
.house {
  padding-top: 14px;
  border-top: 1px solid var(--line);
}
</style>

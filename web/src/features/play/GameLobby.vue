<script setup lang="ts">
/** The standard lobby of a game: the queue, practice and rooms. */
import { computed, watch } from "vue";
import ShowcaseBoard from "@/features/watching/ShowcaseBoard.vue";
import ArenaLayout from "@/games/ArenaLayout.vue";
import type { LoadedGame } from "@/games/catalog";
import { houseName } from "@/games/participants";
import { invalidate, loadProblem, type Loadable } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import ActivityCounts from "@/shared/live/ActivityCounts.vue";
import { joinQueue, leaveQueue, playState, practise, type QueueEntry } from "@/shared/live/play";
import { chooseBot } from "@/shared/live/storage";
import { lazyComponent } from "@/shared/ui/lazyComponent";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { gamePath } from "./paths";
import QueueStatus from "./QueueStatus.vue";
import { useQueueWait } from "./queueWait";

// The rooms' script is kept out of the first page, which must stay small.
const RoomsCard = lazyComponent(() => import("@/features/rooms/RoomsCard.vue"));

const props = defineProps<{
  loaded: LoadedGame;
  bots: Loadable<Schemas["BotSummary"][]>;
  entry: QueueEntry;
}>();
const { info, game } = props.loaded;
const hasQueue = info.ranking === "points";
const hasPractice = info.house_bots.length > 0 && !info.characters.length;

const ready = computed(
  () => playState.connection === "open" && !playState.starting && !!(props.bots.data ?? props.bots.error),
);
const queue = computed(() => (playState.queue?.entry.game === info.name ? playState.queue : undefined));
const who = computed({ get: () => props.entry.bot_id, set: (id) => chooseBot(info.name, id) });
const newBot = computed(() => (gamePath(info.name) === "/" ? "/bots/new" : `/bots/new?game=${info.name}`));
const wait = useQueueWait(info);

watch(
  () => playState.problem,
  (problem) => problem?.code === "queued_bot_deleted" && invalidate(["my-bots"]),
);
</script>

<template>
  <ArenaLayout :aspect="game.aspect">
    <template #board><ShowcaseBoard :game :showcase="loaded.showcase" /></template>
    <h1 class="sr-only">{{ t("lobby.title") }}</h1>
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
      <ProblemNote :problem="playState.problem ?? loadProblem(bots)" />
      <div v-if="hasQueue" class="field">
        <QueueStatus v-if="queue" :since="queue.since" />
        <p v-else-if="wait" class="wait note warn">
          <span role="status">{{ t("lobby.wait") }}</span>
          <strong class="tabular-nums" role="timer">{{ wait }}</strong>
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
    <RoomsCard :info :game :primary="!hasQueue"><ActivityCounts v-if="!hasQueue" /></RoomsCard>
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

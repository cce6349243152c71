<script setup lang="ts">
import { computed } from "vue";
import type { Load } from "@/api/requests";
import type { Schemas } from "@/api/types";
import ArenaLayout from "@/games/ArenaLayout.vue";
import type { Door } from "@/games/catalog";
import { t } from "@/i18n";
import { houseName } from "@/matches/contenders";
import ProblemNote from "@/ui/ProblemNote.vue";
import ActivityCounts from "@/watching/ActivityCounts.vue";
import ShowcaseBoard from "@/watching/ShowcaseBoard.vue";
import { chosenBot } from "./memory";
import QueueStatus from "./QueueStatus.vue";
import { joinQueue, leaveQueue, practise, table, type Entry } from "./table";

const props = defineProps<{
  door: Door;
  bots: Load<Schemas["BotSummary"][]>;
  entry: Entry;
}>();
const ready = computed(() => table.link === "open" && !table.starting && !!(props.bots.data ?? props.bots.problem));
</script>

<template>
  <ArenaLayout :aspect="door.game.aspect">
    <template #board><ShowcaseBoard :game="door.game" :showcase="door.showcase" /></template>
    <h1 class="unseen">{{ t("lobby.title") }}</h1>
    <section class="card stack">
      <div class="field">
        <div class="row spread">
          <label class="label" for="who">{{ t("lobby.who") }}</label>
          <RouterLink class="small" to="/bots/new">{{ t("lobby.writeBot") }}</RouterLink>
        </div>
        <select id="who" v-model="chosenBot" class="input" :disabled="!!table.queue">
          <option :value="null">{{ t("lobby.myself") }}</option>
          <option v-for="bot in bots.data" :key="bot.id" :value="bot.id" :disabled="!bot.playing_version">
            {{ bot.playing_version ? bot.title : t("lobby.broken", { title: bot.title }) }}
          </option>
        </select>
      </div>
      <ProblemNote :problem="table.problem ?? bots.problem" />
      <div class="field">
        <QueueStatus v-if="table.queue" :since="table.queue.since" />
        <button
          class="button large"
          :class="{ primary: !table.queue }"
          :disabled="!ready && !table.queue"
          @click="table.queue ? leaveQueue() : joinQueue(entry)"
        >
          {{ t(table.queue ? "lobby.leave" : "lobby.find") }}
        </button>
        <p v-if="!table.queue" class="muted small">{{ t("lobby.rated") }}</p>
        <ActivityCounts />
      </div>
      <div class="house field">
        <h2 class="label">{{ t(table.queue ? "lobby.meanwhile" : "lobby.house") }}</h2>
        <div class="row even">
          <button
            v-for="house in door.info.house_bots"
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
    <section class="card field">
      <h2>{{ t("lobby.howTo") }}</h2>
      <component :is="door.game.HowTo" />
    </section>
  </ArenaLayout>
</template>

<style scoped>
.field {
  gap: 6px;
}
.house {
  padding-top: 14px;
  border-top: 1px solid var(--line);
}
</style>

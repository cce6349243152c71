<script setup lang="ts">
/** Chooses one of the user's bots and a side, to try at the position that a replay shows. */
import { useQuery } from "@tanstack/vue-query";
import { computed, ref } from "vue";
import { positionOf, useEngine, type Choice } from "@/features/analysis/engine";
import { myBotsQuery } from "@/features/bots/queries";
import type { Inputs } from "@/games/analysis";
import type { GameClient } from "@/games/interface";
import type { Schemas } from "@/shared/api/types";
import { userId } from "@/shared/session";
import LoadState from "@/shared/ui/LoadState.vue";
import JudgedTrial from "./JudgedTrial.vue";
import { gamePosition } from "./kept";
import { msg } from "./messages";

const props = defineProps<{
  replay: Schemas["Replay"];
  game: GameClient;
  /** The steps that lead from the replay's start to the position. They need not be the match's own. */
  inputs: Inputs;
  /** The seats that move next. */
  acting: number[];
  names: string[];
  /** By seat, the analysis of what the match played next, if the position is one of the match's own. */
  choices?: (Choice | null)[];
}>();
const emit = defineEmits<{ started: [] }>();
const { record, match } = props.replay;
const engine = useEngine(record.game);
const opened = ref(false);
const { state: bots } = useQuery({
  ...myBotsQuery,
  enabled: opened,
  select: (all) => all.filter((bot) => bot.game === record.game),
});

const ownSeat = match?.players.findIndex(({ user }) => user && user.id === userId.value) ?? -1;
const chosenSeat = ref(ownSeat < 0 ? record.result.places.indexOf(2) : ownSeat);
const seat = computed({
  get: () => (props.acting.includes(chosenSeat.value) ? chosenSeat.value : props.acting[0]),
  set: (chosen = 0) => (chosenSeat.value = chosen),
});
const chosenBot = ref<number>();
const botId = computed({
  get: () => {
    const played = bots.data?.find(({ id }) => id === match?.players[ownSeat]?.bot?.id);
    return chosenBot.value ?? (played ?? bots.data?.at(-1))?.id;
  },
  set: (id) => (chosenBot.value = id),
});

function toggled({ target }: Event) {
  opened.value = (target as HTMLDetailsElement).open;
  if (opened.value) emit("started");
}
</script>

<template>
  <details v-if="userId && game.analysis" class="bot-at-position" @toggle="toggled">
    <summary>{{ msg("at.title") }}</summary>
    <LoadState v-if="opened" v-slot="{ data }" :query="bots">
      <RouterLink v-if="!botId" class="small" :to="`/bots?game=${record.game}`">{{ msg("at.noBots") }}</RouterLink>
      <p v-else-if="seat === undefined" class="muted small">{{ msg("at.over") }}</p>
      <div v-else class="body field">
        <div class="choosers">
          <label class="field">
            <span class="label">{{ msg("at.bot") }}</span>
            <select v-model="botId" class="input">
              <option v-for="bot in data" :key="bot.id" :value="bot.id">{{ bot.title }}</option>
            </select>
          </label>
          <label class="field">
            <span class="label row">
              {{ msg("at.side") }}
              <component :is="game.SeatMark" :seat />
            </span>
            <select v-model="seat" class="input" :disabled="acting.length < 2">
              <option v-for="each in acting" :key="each" :value="each">{{ names[each] }}</option>
            </select>
          </label>
        </div>
        <JudgedTrial
          :key="JSON.stringify([botId, seat, inputs])"
          :bot-id
          :position="gamePosition(record, inputs, seat)"
          :analysis="game.analysis"
          :choice="choices?.[seat]"
          :engine
          :start="positionOf(replay, game.analysis, 0).start"
          @started="emit('started')"
        />
      </div>
    </LoadState>
  </details>
</template>

<style scoped>
.body {
  gap: 8px;
}
.choosers {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: end;
  gap: 8px;
}
a {
  color: var(--accent);
}
</style>

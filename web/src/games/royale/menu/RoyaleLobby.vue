<script setup lang="ts">
/** The lobby: choose a map, a hero and bots, then play at once or create a room. */
import { useSessionStorage } from "@vueuse/core";
import { useAttempt } from "@/shared/api/attempt";
import { t } from "@/shared/i18n";
import ActivityCounts from "@/shared/live/ActivityCounts.vue";
import { playState } from "@/shared/live/play";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import type { LobbyProps } from "../../interface";
import { useRoomChoices } from "../../roomChoices";
import SeatCount from "../../SeatCount.vue";
import { msg } from "../messages";
import { HEROES } from "../view";
import BotCounts from "./BotCounts.vue";
import BotLevel from "./BotLevel.vue";
import { defaultBots, houseNames, useBotLevel, useChosenBots } from "./bots";
import HeroPicker from "./HeroPicker.vue";
import LobbyBanner from "./LobbyBanner.vue";
import MapPicker from "./MapPicker.vue";
import RoyaleHowTo from "./RoyaleHowTo.vue";
import RoyaleIntro from "./RoyaleIntro.vue";
import SoundCard from "./SoundCard.vue";

const { info, openRoom } = defineProps<LobbyProps>();

const introduced = useSessionStorage("kob.royale.introduced", false, { writeDefaults: false });
const choices = useRoomChoices(info);
const bots = useChosenBots(() => choices.value.size - 1);
const level = useBotLevel();
const [creating, starting] = [useAttempt(), useAttempt()];

const create = () => creating.attempt(() => openRoom({ ...choices.value, house: houseNames(bots.value, level.value) }));
// If the start fails, the room's own page says why.
const playNow = () =>
  starting.attempt(() =>
    openRoom(
      {
        ...choices.value,
        size: info.seats,
        house: houseNames(defaultBots(info.seats - 1), level.value),
        automatic: true,
      },
      { ready: true },
    ),
  );
</script>

<template>
  <RoyaleIntro v-if="!introduced" @done="introduced = true" />
  <div v-else class="lobby">
    <LobbyBanner class="full-width" :game="info.name" :character="choices.character ?? HEROES[0]">
      <button
        class="button primary large"
        :disabled="starting.busy.value || playState.connection !== 'open'"
        @click="playNow"
      >
        {{ msg("lobby.now") }}
      </button>
      <p class="small">{{ msg("lobby.nowText") }}</p>
      <BotLevel v-model="level" />
    </LobbyBanner>
    <ProblemNote class="full-width" :problem="starting.problem.value ?? playState.problem" />
    <div class="stack">
      <section class="card">
        <MapPicker v-model="choices.options"><span class="step" data-step="1" /></MapPicker>
      </section>
      <section class="card">
        <HeroPicker :model-value="choices.character ?? HEROES[0]" @update:model-value="choices.character = $event">
          <span class="step" data-step="2" />
        </HeroPicker>
      </section>
    </div>
    <section class="room card stack">
      <h2>
        <span class="step" data-step="3" />
        {{ msg("lobby.room") }}
      </h2>
      <SeatCount v-model="choices.size" :info />
      <BotCounts v-model="bots" :max="choices.size - 1" />
      <BotLevel v-if="bots.length" v-model="level" class="spread" />
      <p class="muted small">{{ msg("lobby.left", { count: choices.size - 1 - bots.length }) }}</p>
      <button class="create button primary large" :disabled="creating.busy.value" @click="create">
        {{ t("lobby.createRoom") }}
      </button>
      <ProblemNote :problem="creating.problem.value" />
      <slot name="rooms" />
      <ActivityCounts />
    </section>
    <section class="card field">
      <h2>{{ t("lobby.howTo") }}</h2>
      <RoyaleHowTo />
    </section>
    <SoundCard class="sound" />
  </div>
</template>

<style scoped>
.lobby {
  display: grid;
  grid-template-columns: minmax(0, 720px) minmax(290px, 370px);
  justify-content: center;
  gap: 14px;
}
.full-width {
  grid-column: 1 / -1;
}
.stack > .card:last-child {
  flex: 1;
}
.room {
  gap: 10px;
}
.sound {
  align-self: start;
}
.step::before {
  content: attr(data-step);
  display: inline-block;
  width: 26px;
  margin-right: 4px;
  border-radius: 50%;
  background: var(--action);
  color: var(--on-action);
  font-size: 0.9rem;
  line-height: 26px;
  text-align: center;
}
@media (width < 760px) {
  .lobby {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>

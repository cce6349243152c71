<script setup lang="ts">
import { useSessionStorage } from "@vueuse/core";
import { useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { useAttempt } from "@/api/requests";
import type { GameInfo } from "@/games/catalog";
import { t } from "@/i18n";
import { roomPath } from "@/play/places";
import { table } from "@/play/table";
import { useChoices } from "@/rooms/choices";
import { createRoom, setReady } from "@/rooms/requests";
import RoomFinder from "@/rooms/RoomFinder.vue";
import RoomLimitDialog from "@/rooms/RoomLimitDialog.vue";
import SeatCount from "@/rooms/SeatCount.vue";
import { say as sayOfRooms } from "@/rooms/words";
import ProblemNote from "@/ui/ProblemNote.vue";
import ActivityCounts from "@/watching/ActivityCounts.vue";
import { HEROES } from "../view";
import { say } from "../words";
import BotCounts from "./BotCounts.vue";
import { mixOf, useChosenBots } from "./bots";
import HeroPicker from "./HeroPicker.vue";
import LobbyBanner from "./LobbyBanner.vue";
import MapPicker from "./MapPicker.vue";
import RoyaleHowTo from "./RoyaleHowTo.vue";
import RoyaleIntro from "./RoyaleIntro.vue";
import SoundCard from "./SoundCard.vue";

const { info } = defineProps<{ info: GameInfo }>();
const router = useRouter();
const introduced = useSessionStorage("kob.royale.introduced", false, { writeDefaults: false });
const choices = useChoices(info);
const bots = useChosenBots(() => choices.value.size - 1);
const [creating, starting] = [useAttempt(), useAttempt()];

const limit = useTemplateRef("limit");

async function openRoom(wish: { size: number; house: string[]; automatic?: boolean }) {
  const room = await limit.value?.withinLimit(() => createRoom({ game: info.name, ...choices.value, ...wish }));
  if (room) await router.push(roomPath(room.code));
  return room;
}

const create = () => creating.attempt(() => openRoom({ size: choices.value.size, house: bots.value }));
// If the start fails, the room's own page says why.
const playNow = () =>
  starting.attempt(async () => {
    const room = await openRoom({ size: info.seats, house: mixOf(info.seats - 1), automatic: true });
    if (room) await setReady(room.code, true);
  });
</script>

<template>
  <RoyaleIntro v-if="!introduced" @done="introduced = true" />
  <div v-else class="lobby">
    <LobbyBanner class="across" :game="info.name" :character="choices.character ?? HEROES[0]">
      <button class="button primary large" :disabled="starting.busy.value || table.link !== 'open'" @click="playNow">
        {{ say("lobby.now") }}
      </button>
      <p class="small">{{ say("lobby.nowText") }}</p>
    </LobbyBanner>
    <ProblemNote class="across" :problem="starting.problem.value ?? table.problem" />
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
        {{ say("lobby.room") }}
      </h2>
      <SeatCount v-model="choices.size" :info />
      <BotCounts v-model="bots" :most="choices.size - 1" />
      <p class="muted small">{{ say("lobby.left", { count: choices.size - 1 - bots.length }) }}</p>
      <button class="create button primary large" :disabled="creating.busy.value" @click="create">
        {{ sayOfRooms("create") }}
      </button>
      <ProblemNote :problem="creating.problem.value" />
      <RoomFinder :game="info.name" />
      <ActivityCounts />
    </section>
    <section class="card field">
      <h2>{{ t("lobby.howTo") }}</h2>
      <RoyaleHowTo />
    </section>
    <SoundCard class="sound" />
    <RoomLimitDialog ref="limit" />
  </div>
</template>

<style scoped>
.lobby {
  display: grid;
  grid-template-columns: minmax(0, 720px) minmax(290px, 370px);
  justify-content: center;
  gap: 14px;
}
.across {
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

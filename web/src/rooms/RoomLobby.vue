<script setup lang="ts">
import { computed, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { userId } from "@/accounts/session";
import ChatPanel from "@/chat/ChatPanel.vue";
import type { Conversation } from "@/chat/conversation";
import type { GameInfo } from "@/games/catalog";
import type { GameClient, Json } from "@/games/interface";
import { t } from "@/i18n";
import { gamePath } from "@/play/places";
import ConfirmDialog from "@/ui/ConfirmDialog.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import BotSeater from "./BotSeater.vue";
import { useChoices } from "./choices";
import HoldupNotes from "./HoldupNotes.vue";
import KickedUsers from "./KickedUsers.vue";
import { arrangeRoom, closeRoom, fillSeat, vacateSeat } from "./requests";
import type { OpenRoom } from "./room";
import RoomChoices from "./RoomChoices.vue";
import RoomHeading from "./RoomHeading.vue";
import SeatActions from "./SeatActions.vue";
import SeatCard from "./SeatCard.vue";
import { say } from "./words";

const { open, info } = defineProps<{ open: OpenRoom; info: GameInfo; game: GameClient; conversation: Conversation }>();
const { code } = open.room;
const router = useRouter();
const dialog = useTemplateRef("dialog");

const choices = useChoices(info);
const character = computed(() => open.room.seats[open.byHand ?? -1]?.character ?? choices.value.character);

function arrange(wish: { size?: number; options?: Json }) {
  const settings = { size: open.room.seats.length, options: open.room.options, ...wish };
  void open.attempt(async () => {
    open.learn(await arrangeRoom(code, settings));
    Object.assign(choices.value, settings);
  });
}

function become(chosen?: string) {
  choices.value.character = chosen;
  const seat = open.byHand;
  if (seat !== undefined) void open.change(() => fillSeat(code, seat, { character: chosen }));
}

async function leave() {
  for (const seat of open.mine) await vacateSeat(code, seat);
  await router.push(gamePath(info.name));
}

async function close() {
  if (!(await dialog.value?.ask({ title: say("closeTitle"), text: say("closeText"), yes: say("close") }))) return;
  await open.attempt(async () => {
    await closeRoom(code);
    await router.push(gamePath(info.name));
  });
}
</script>

<template>
  <div class="room">
    <div class="stack">
      <RoomHeading :game="info.name" :code />
      <section class="card stack">
        <div class="row spread">
          <h2>{{ say("seats") }}</h2>
          <slot />
        </div>
        <ul class="seats" :class="{ crowd: open.room.seats.length > 4 }">
          <template v-for="(seat, number) in open.room.seats" :key="number">
            <SeatCard
              v-if="seat"
              :seat
              :game
              :host="seat.user?.id === open.room.host.id"
              :removable="open.hosting || open.mine.includes(number)"
              @remove="open.change(() => vacateSeat(code, number))"
            />
            <li v-else class="free muted small">{{ say("free") }}</li>
          </template>
        </ul>
        <KickedUsers :open />
        <BotSeater v-if="!open.kicked" :open :info />
        <HoldupNotes :room="open.room" />
        <ProblemNote :problem="open.problem" />
        <SeatActions :open :character />
      </section>
      <section class="choices card stack">
        <RoomChoices
          :size="open.room.seats.length"
          :options="open.room.options"
          :character="userId ? character : undefined"
          :info
          :game
          :locked="!open.hosting"
          @update:size="arrange({ size: $event })"
          @update:options="arrange({ options: $event })"
          @update:character="become"
        />
      </section>
      <div class="row even">
        <button class="button" @click="open.attempt(leave)">{{ say("leave") }}</button>
        <button v-if="open.hosting" class="button danger" @click="close">{{ say("close") }}</button>
      </div>
    </div>
    <div class="stack">
      <ChatPanel class="talk" :conversation />
      <component :is="game.RoomAside" v-if="game.RoomAside" />
      <section class="card field">
        <h2>{{ t("lobby.howTo") }}</h2>
        <component :is="game.HowTo" />
      </section>
    </div>
    <ConfirmDialog ref="dialog" />
  </div>
</template>

<style scoped>
.room {
  display: grid;
  grid-template-columns: minmax(0, 680px) minmax(290px, 370px);
  justify-content: center;
  gap: 14px var(--gutter);
}
.seats {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr));
  gap: 8px;
}
.seats > li {
  min-height: 58px;
  border-radius: var(--radius-small);
}
.crowd {
  container: crowd / inline-size;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 6px;
}
.crowd > li {
  min-height: 48px;
}
.free {
  display: grid;
  place-items: center;
  border: 1px dashed var(--line-strong);
}
.choices:empty {
  display: none;
}
.talk {
  --lines-height: 11rem;
}
@media (width < 760px) {
  .room {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>

<script setup lang="ts">
/** A room between matches: seats, settings and chat. */
import { computed, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import ChatPanel from "@/features/chat/ChatPanel.vue";
import type { Conversation } from "@/features/chat/conversation";
import { gamePath } from "@/features/play/paths";
import type { GameClient } from "@/games/interface";
import { useRoomChoices } from "@/games/roomChoices";
import type { GameInfo, Json } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import { vPressGuard } from "@/shared/ui/pressGuard";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import AddBotForm from "./AddBotForm.vue";
import HoldupNotes from "./HoldupNotes.vue";
import KickedUsers from "./KickedUsers.vue";
import { msg } from "./messages";
import { arrangeRoom, closeRoom, fillSeat, vacateSeat } from "./requests";
import type { RoomState } from "./room";
import RoomChoices from "./RoomChoices.vue";
import RoomHeading from "./RoomHeading.vue";
import SeatActions from "./SeatActions.vue";
import SeatCard from "./SeatCard.vue";

const { state, info } = defineProps<{
  state: RoomState;
  info: GameInfo;
  game: GameClient;
  conversation: Conversation;
}>();
const { code } = state.room;
const router = useRouter();
const dialog = useTemplateRef("dialog");

const choices = useRoomChoices(info);
const character = computed(() => state.room.seats[state.byHand ?? -1]?.character ?? choices.value.character);

function arrange(change: { size?: number; options?: Json }) {
  const settings = { size: state.room.seats.length, options: state.room.options, ...change };
  void state.attempt(async () => {
    state.update(await arrangeRoom(code, settings));
    Object.assign(choices.value, settings);
  });
}

function chooseCharacter(chosen?: string) {
  choices.value.character = chosen;
  const seat = state.byHand;
  if (seat !== undefined) void state.change(() => fillSeat(code, seat, { character: chosen }));
}

async function leave() {
  for (const seat of state.mine) await vacateSeat(code, seat);
  await router.push(gamePath(info.name));
}

async function close() {
  if (!(await dialog.value?.ask({ title: msg("closeTitle"), text: msg("closeText"), yes: msg("close") }))) return;
  await state.attempt(async () => {
    await closeRoom(code);
    await router.push(gamePath(info.name));
  });
}
</script>

<template>
  <div class="room">
    <RoomHeading :game="info.name" :code />
    <div class="main stack">
      <section class="card stack">
        <div class="row spread">
          <h2>{{ msg("seats") }}</h2>
          <slot />
        </div>
        <ul class="seats" :class="{ crowd: state.room.seats.length > 4 }">
          <template v-for="(seat, number) in state.room.seats" :key="number">
            <SeatCard
              v-if="seat"
              :seat
              :game
              :host="seat.user?.id === state.room.host.id"
              :removable="state.hosting || state.mine.includes(number)"
              @remove="state.change(() => vacateSeat(code, number))"
            />
            <li v-else class="free muted small">{{ msg("free") }}</li>
          </template>
        </ul>
        <KickedUsers :state />
        <AddBotForm v-if="!state.kicked" :state :info />
        <HoldupNotes :room="state.room" />
        <ProblemNote :problem="state.problem" />
        <SeatActions :state :character />
      </section>
      <section class="choices card stack">
        <RoomChoices
          :size="state.room.seats.length"
          :options="state.room.options"
          :character="userId ? character : undefined"
          :info
          :game
          :locked="!state.hosting"
          @update:size="arrange({ size: $event })"
          @update:options="arrange({ options: $event })"
          @update:character="chooseCharacter"
        />
      </section>
      <div v-press-guard class="row even">
        <button class="button" @click="state.attempt(leave)">{{ msg("leave") }}</button>
        <button v-if="state.hosting" class="button danger" @click="close">{{ msg("close") }}</button>
      </div>
    </div>
    <div class="aside stack">
      <ChatPanel class="room-chat" :conversation />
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
  grid-template: "heading aside" auto "main aside" 1fr / minmax(0, 680px) minmax(290px, 370px);
  justify-content: center;
  gap: 14px var(--gutter);
}
.heading {
  grid-area: heading;
}
.main {
  grid-area: main;
}
.aside {
  grid-area: aside;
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
.room-chat {
  --lines-height: 11rem;
}
@media (width < 760px) {
  .room {
    grid-template: "heading" "main" "aside" / minmax(0, 1fr);
  }
}
/* On a phone held sideways, the seats and the Ready button come into view only beside the heading. */
@media (height < 500px) and (width >= 640px) {
  .room {
    grid-template: "main heading" auto "main aside" 1fr / minmax(0, 1fr) 324px;
  }
}
</style>

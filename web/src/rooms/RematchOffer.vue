<script setup lang="ts">
import { computed, effectScope, onUnmounted, shallowRef, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { userId } from "@/accounts/session";
import { useAttempt } from "@/api/requests";
import type { Schemas } from "@/api/types";
import { earnsTrophies, roomPath } from "@/play/places";
import { table } from "@/play/table";
import BusyDots from "@/ui/BusyDots.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import HoldupNotes from "./HoldupNotes.vue";
import { askRematch, setReady } from "./requests";
import { namesOf, useRoom, usersWho, type OpenRoom } from "./room";
import RoomLimitDialog from "./RoomLimitDialog.vue";
import { say } from "./words";

const props = defineProps<{
  match: number;
  /** The room that the match was played in. */
  ownRoom?: OpenRoom;
  /** Those who have asked for it, after a match that had no room. */
  wishers?: Schemas["User"][];
}>();
const { currentRoute } = useRouter();
const { busy, problem, attempt } = useAttempt();
const limit = useTemplateRef("limit");

/** The room in which the server has seated everyone again. It is followed for as long as this is shown. */
const open = shallowRef(props.ownRoom);
const scope = effectScope();
const room = computed(() => (open.value?.gone ? undefined : open.value?.room));
let askedIn: string | undefined;

async function ask() {
  const told = await limit.value?.withinLimit(() => askRematch(props.match));
  if (!told) return;
  askedIn = told.code;
  if (open.value?.room.code === told.code) open.value.learn(told);
  else if (scope.active) open.value = scope.run(() => useRoom(told));
}

const ready = computed(() => (room.value ? usersWho(room.value, true) : open.value ? [] : (props.wishers ?? [])));
const asked = computed(() => !!room.value && ready.value.some(({ id }) => id === userId.value));
const others = computed(() => namesOf(ready.value.filter(({ id }) => id !== userId.value)));

// Whoever walks away must not be pulled into a match that is accepted later.
onUnmounted(() => {
  if (!askedIn || table.sitting?.room === askedIn || currentRoute.value.path === roomPath(askedIn)) return;
  setReady(askedIn, false).catch(() => undefined);
});
</script>

<template>
  <p v-if="asked && room" class="rematch note row" role="status">
    <BusyDots />
    {{ say("asked") }}
    <RouterLink v-if="!ownRoom" :to="roomPath(room.code)">{{ say("open") }}</RouterLink>
  </p>
  <template v-else>
    <p v-if="others" class="rematch note good" role="status">
      {{ say(earnsTrophies(table.sitting?.game) ? "offeredForTrophies" : "offered", { names: others }) }}
    </p>
    <button
      class="button"
      :class="ownRoom ? 'again primary large' : ['rematch', { primary: others }]"
      :disabled="busy || table.link !== 'open'"
      @click="attempt(ask)"
    >
      {{ say(others ? "accept" : "rematch") }}
    </button>
  </template>
  <HoldupNotes v-if="room" class="rematch" :room />
  <ProblemNote class="rematch" :problem="problem ?? open?.gone" />
  <RoomLimitDialog ref="limit" />
</template>

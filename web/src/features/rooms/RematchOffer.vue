<script setup lang="ts">
/** Asks for a rematch, or accepts one. */
import { computed, effectScope, onUnmounted, shallowRef, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { earnsTrophies, roomPath } from "@/features/play/paths";
import { useAttempt } from "@/shared/api/attempt";
import type { Schemas } from "@/shared/api/types";
import { playState } from "@/shared/live/play";
import { userId } from "@/shared/session";
import BusyDots from "@/shared/ui/BusyDots.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import HoldupNotes from "./HoldupNotes.vue";
import { msg } from "./messages";
import { askRematch, setReady } from "./requests";
import { namesOf, useRoom, usersWho, type RoomState } from "./room";
import RoomLimitDialog from "./RoomLimitDialog.vue";

const props = defineProps<{
  match: number;
  /** The room that the match was played in. */
  ownRoom?: RoomState;
  /** The users who have asked for a rematch, after a match that had no room. */
  requesters?: Schemas["User"][];
}>();
const { currentRoute } = useRouter();
const { busy, problem, attempt } = useAttempt();
const limit = useTemplateRef("limit");

/** The room in which the server has seated everyone again. It is followed for as long as this is shown. */
const state = shallowRef(props.ownRoom);
const scope = effectScope();
const room = computed(() => (state.value?.gone ? undefined : state.value?.room));
let askedIn: string | undefined;

async function ask() {
  const latest = await limit.value?.withinLimit(() => askRematch(props.match));
  if (!latest) return;
  askedIn = latest.code;
  if (state.value?.room.code === latest.code) state.value.update(latest);
  else if (scope.active) state.value = scope.run(() => useRoom(latest));
}

const ready = computed(() => (room.value ? usersWho(room.value, true) : state.value ? [] : (props.requesters ?? [])));
const asked = computed(() => !!room.value && ready.value.some(({ id }) => id === userId.value));
const others = computed(() => namesOf(ready.value.filter(({ id }) => id !== userId.value)));

// Withdraw on leaving, so that the user is not pulled into a rematch that is accepted later.
onUnmounted(() => {
  if (!askedIn || playState.match?.room === askedIn || currentRoute.value.path === roomPath(askedIn)) return;
  setReady(askedIn, false).catch(() => undefined);
});
</script>

<template>
  <p v-if="asked && room" class="rematch note row" role="status">
    <BusyDots />
    {{ msg("asked") }}
    <RouterLink v-if="!ownRoom" :to="roomPath(room.code)">{{ msg("open") }}</RouterLink>
  </p>
  <template v-else>
    <p v-if="others" class="rematch note good" role="status">
      {{ msg(earnsTrophies(playState.match?.game) ? "offeredForTrophies" : "offered", { names: others }) }}
    </p>
    <button
      class="button"
      :class="ownRoom ? 'again primary large' : ['rematch', { primary: others }]"
      :disabled="busy || playState.connection !== 'open'"
      @click="attempt(ask)"
    >
      {{ msg(others ? "accept" : "rematch") }}
    </button>
  </template>
  <HoldupNotes v-if="room" class="rematch" :room />
  <ProblemNote class="rematch" :problem="problem ?? state?.gone" />
  <RoomLimitDialog ref="limit" />
</template>

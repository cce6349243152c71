<script setup lang="ts">
/** Offers a rematch, and accepts, declines or withdraws one. */
import { computed, useTemplateRef } from "vue";
import { earnsTrophies, roomPath } from "@/features/play/paths";
import { useAttempt } from "@/shared/api/attempt";
import { playState } from "@/shared/live/play";
import BusyDots from "@/shared/ui/BusyDots.vue";
import { vPressGuard } from "@/shared/ui/pressGuard";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import HoldupNotes from "./HoldupNotes.vue";
import { msg } from "./messages";
import { useRematch } from "./rematch";
import { namesOf } from "./room";
import RoomLimitDialog from "./RoomLimitDialog.vue";

const props = defineProps<{
  match: number;
  /** Whether this is on the page of the room that the match was played in. */
  inRoom?: boolean;
}>();
const rematch = useRematch(props.match, props.inRoom);
const { problem, attempt } = useAttempt();
const limit = useTemplateRef("limit");

const invited = computed(() => !rematch.offered && rematch.others.length > 0);
const invitation = computed(() =>
  msg(earnsTrophies(rematch.room?.game) ? "offeredForTrophies" : "offered", { names: namesOf(rematch.others) }),
);
const press = () =>
  attempt(async () => (rematch.offered ? rematch.withdraw() : limit.value?.withinLimit(rematch.offer)));
</script>

<template>
  <p v-if="!rematch.possible" class="rematch note" role="status">{{ msg("noRematch") }}</p>
  <template v-else>
    <!-- One button throughout, so that it keeps the focus. The guard keeps a double tap from withdrawing the offer. -->
    <button
      v-press-guard="rematch.offered"
      class="button"
      :class="{ 'again large': inRoom, primary: invited || (inRoom && !rematch.offered) }"
      :aria-label="invited ? msg('accept') : undefined"
      :disabled="playState.connection !== 'open'"
      @click="press"
    >
      {{ msg(rematch.offered ? "withdraw" : invited ? "acceptShort" : "rematch") }}
    </button>
    <button v-if="invited" v-press-guard class="button" @click="attempt(rematch.decline)">{{ msg("decline") }}</button>
    <p v-if="invited" class="rematch note good" role="status">{{ invitation }}</p>
    <p v-else-if="rematch.offered" class="rematch note row" role="status">
      <BusyDots />
      {{ msg("asked") }}
      <RouterLink v-if="rematch.room && !inRoom" :to="roomPath(rematch.room.code)">{{ msg("open") }}</RouterLink>
    </p>
    <HoldupNotes v-if="rematch.room" class="rematch" :room="rematch.room" />
    <ProblemNote class="rematch" :problem />
  </template>
  <RoomLimitDialog ref="limit" />
</template>

<style scoped>
.note {
  row-gap: 0;
  padding-block: 6px;
  overflow-wrap: anywhere;
}
</style>

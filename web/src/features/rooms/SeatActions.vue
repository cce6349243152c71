<script setup lang="ts">
/** The button for this person's next step in a room: sign up, take a seat or get ready. */
import { computed } from "vue";
import { ApiError } from "@/shared/api/errors";
import { playState } from "@/shared/live/play";
import { userId } from "@/shared/session";
import { msg } from "./messages";
import { fillSeat, setReady } from "./requests";
import { namesOf, seatsWhere, usersWho, type Room, type RoomState } from "./room";

const props = defineProps<{ state: RoomState; character?: string }>();
const { code } = props.state.room;

// A house bot gives way to a person, though only when no seat is free.
const free = computed(() => seatsWhere(props.state.room, (seat) => !seat));
const available = computed(() => [...free.value, ...seatsWhere(props.state.room, (seat) => seat?.house)]);
const ready = computed(() => props.state.mine.every((seat) => props.state.room.seats[seat]?.ready));
const awaited = computed(() => namesOf(usersWho(props.state.room, false)));

/** Take a seat, or the next one if it is taken: a whole class may open the link at once and try the same seat. */
async function sit(seat = available.value[0] ?? 0): Promise<Room> {
  try {
    return await fillSeat(code, seat, { character: props.character });
  } catch (error) {
    if (!(error instanceof ApiError && error.problem.code === "seat_taken")) throw error;
    await props.state.refresh();
    const [next] = available.value;
    if (next === undefined || next === seat) throw error;
    return sit(next);
  }
}
</script>

<template>
  <div class="field">
    <p v-if="state.kicked" class="note warn" role="alert">{{ msg("kicked") }}</p>
    <RouterLink
      v-else-if="!userId && available.length"
      class="button primary large"
      :to="{ path: '/register', query: { next: $route.fullPath } }"
    >
      {{ msg("signUp") }}
    </RouterLink>
    <button
      v-else-if="state.byHand === undefined && (state.mine.length ? free : available).length"
      class="button"
      :class="{ 'primary large': !state.mine.length }"
      :disabled="state.busy"
      @click="state.change(sit)"
    >
      {{ msg("sit") }}
    </button>
    <button
      v-if="state.mine.length && !state.remote"
      class="button large"
      :class="{ primary: !ready }"
      :disabled="playState.connection !== 'open'"
      @click="state.change(() => setReady(code, !ready, state.room.version))"
    >
      {{ msg(ready ? "unready" : "getReady") }}
    </button>
    <p v-if="!state.kicked" class="muted small" role="status">
      <template v-if="!state.mine.length && !available.length">{{ msg("full") }}</template>
      <template v-else>
        {{ !free.length && awaited ? msg("waitingFor", { names: awaited }) : msg("needSeats") }}
      </template>
    </p>
  </div>
</template>

<style scoped>
.field {
  gap: 8px;
}
p {
  text-align: center;
}
</style>

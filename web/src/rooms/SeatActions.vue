<script setup lang="ts">
/** The next thing for this person to do: sign up, sit down or get ready. */
import { computed } from "vue";
import { userId } from "@/accounts/session";
import { Refusal } from "@/api/refusal";
import { table } from "@/play/table";
import { fillSeat, setReady } from "./requests";
import { namesOf, seatsWhere, usersWho, type OpenRoom, type Room } from "./room";
import { say } from "./words";

const props = defineProps<{ open: OpenRoom; character?: string }>();
const { code } = props.open.room;

// A house bot gives way to a person, though only when no seat is free.
const free = computed(() => seatsWhere(props.open.room, (seat) => !seat));
const available = computed(() => [...free.value, ...seatsWhere(props.open.room, (seat) => seat?.house)]);
const ready = computed(() => props.open.mine.every((seat) => props.open.room.seats[seat]?.ready));
const awaited = computed(() => namesOf(usersWho(props.open.room, false)));

/** A whole class may open the link at once, and all try the same seat. */
async function sit(seat = available.value[0] ?? 0): Promise<Room> {
  try {
    return await fillSeat(code, seat, { character: props.character });
  } catch (error) {
    if (!(error instanceof Refusal && error.problem.code === "seat_taken")) throw error;
    await props.open.refresh();
    const [next] = available.value;
    if (next === undefined || next === seat) throw error;
    return sit(next);
  }
}
</script>

<template>
  <div class="field">
    <p v-if="open.kicked" class="note warn" role="alert">{{ say("kicked") }}</p>
    <RouterLink
      v-else-if="!userId && available.length"
      class="button primary large"
      :to="{ path: '/register', query: { next: $route.fullPath } }"
    >
      {{ say("signUp") }}
    </RouterLink>
    <button
      v-else-if="open.byHand === undefined && (open.mine.length ? free : available).length"
      class="button"
      :class="{ 'primary large': !open.mine.length }"
      :disabled="open.busy"
      @click="open.change(sit)"
    >
      {{ say("sit") }}
    </button>
    <button
      v-if="open.mine.length"
      class="button large"
      :class="{ primary: !ready }"
      :disabled="table.link !== 'open'"
      @click="open.change(() => setReady(code, !ready, open.room.version))"
    >
      {{ say(ready ? "unready" : "getReady") }}
    </button>
    <p v-if="!open.kicked" class="muted small" role="status">
      <template v-if="!open.mine.length && !available.length">{{ say("full") }}</template>
      <template v-else>
        {{ !free.length && awaited ? say("waitingFor", { names: awaited }) : say("needSeats") }}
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

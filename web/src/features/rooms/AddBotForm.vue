<script setup lang="ts">
/** Seats a house bot or one of the user's bots in a room. */
import { computed, ref } from "vue";
import { useMyBots } from "@/features/bots/queries";
import { houseTitle } from "@/games/participants";
import type { GameInfo, Schemas } from "@/shared/api/types";
import { msg } from "./messages";
import { fillSeat } from "./requests";
import { seatsWhere, type RoomState } from "./room";

interface Offer {
  key: string;
  label: string;
  occupant(seat: number): Schemas["Sitter"];
}

const { state, info } = defineProps<{ state: RoomState; info: GameInfo }>();
const bots = useMyBots(info);

const mixOf = (key: "mixed" | "mixedEasy", names: string[]): Offer[] =>
  names.length ? [{ key, label: msg(key), occupant: (seat) => ({ house: names[seat % names.length] }) }] : [];

const offers = computed<Offer[]>(() => {
  const names = state.hosting ? info.house_bots : [];
  const standard = names.filter((name) => info.characters.includes(name));
  const easy = standard.length ? names.filter((name) => !standard.includes(name)) : [];
  return [
    ...mixOf("mixed", standard),
    ...mixOf("mixedEasy", easy),
    ...names.map((house) => ({ key: `house ${house}`, label: houseTitle(house), occupant: () => ({ house }) })),
    ...(bots.data ?? [])
      .filter((bot) => bot.playing_version)
      .map(({ id, title }) => ({ key: `bot ${id}`, label: msg("myBot", { title }), occupant: () => ({ bot_id: id }) })),
  ];
});
const picked = ref<string>();
const offer = computed(() => offers.value.find(({ key }) => key === picked.value) ?? offers.value[0]);
const free = computed(() => seatsWhere(state.room, (seat) => !seat));

/** Seat bots from the last seat backwards, which leaves the first seats for people. */
async function seatBots(count: number) {
  const chosen = offer.value;
  if (!chosen) return;
  for (const seat of free.value.slice(-count).reverse())
    if (!state.room.seats[seat]) state.update(await fillSeat(state.room.code, seat, chosen.occupant(seat)));
}
</script>

<template>
  <div v-if="offer && free.length" class="row">
    <select
      class="input"
      :value="offer.key"
      :aria-label="msg('bot')"
      @change="picked = ($event.target as HTMLSelectElement).value"
    >
      <option v-for="{ key, label } in offers" :key :value="key">{{ label }}</option>
    </select>
    <button class="button" :disabled="state.busy" @click="state.attempt(() => seatBots(1))">{{ msg("add") }}</button>
    <button
      v-if="free.length > 1"
      class="button"
      :disabled="state.busy"
      @click="state.attempt(() => seatBots(free.length))"
    >
      {{ msg("fill") }}
    </button>
  </div>
</template>

<style scoped>
.input {
  flex: 1 1 140px;
  width: 0;
}
</style>

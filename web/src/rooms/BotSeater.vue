<script setup lang="ts">
import { computed, ref } from "vue";
import type { Schemas } from "@/api/types";
import type { GameInfo } from "@/games/catalog";
import { houseTitle } from "@/matches/contenders";
import { useMyBots } from "@/play/myBots";
import { fillSeat } from "./requests";
import { seatsWhere, type OpenRoom } from "./room";
import { say } from "./words";

interface Offer {
  key: string;
  label: string;
  sitter(seat: number): Schemas["Sitter"];
}

const { open, info } = defineProps<{ open: OpenRoom; info: GameInfo }>();
const bots = useMyBots(info);

const offers = computed<Offer[]>(() => {
  const names = open.hosting ? info.house_bots : [];
  const mix = { key: "mix", label: say("mixed"), sitter: (seat: number) => ({ house: names[seat % names.length] }) };
  return [
    ...(names.length && info.characters.length ? [mix] : []),
    ...names.map((house) => ({ key: `house ${house}`, label: houseTitle(house), sitter: () => ({ house }) })),
    ...(bots.data ?? [])
      .filter((bot) => bot.playing_version)
      .map(({ id, title }) => ({ key: `bot ${id}`, label: say("myBot", { title }), sitter: () => ({ bot_id: id }) })),
  ];
});
const picked = ref<string>();
const offer = computed(() => offers.value.find(({ key }) => key === picked.value) ?? offers.value[0]);
const free = computed(() => seatsWhere(open.room, (seat) => !seat));

/** From the last seat, which leaves the first for people. */
async function seatBots(count: number) {
  const chosen = offer.value;
  if (!chosen) return;
  for (const seat of free.value.slice(-count).reverse())
    if (!open.room.seats[seat]) open.learn(await fillSeat(open.room.code, seat, chosen.sitter(seat)));
}
</script>

<template>
  <div v-if="offer && free.length" class="row">
    <select
      class="input"
      :value="offer.key"
      :aria-label="say('bot')"
      @change="picked = ($event.target as HTMLSelectElement).value"
    >
      <option v-for="{ key, label } in offers" :key :value="key">{{ label }}</option>
    </select>
    <button class="button" :disabled="open.busy" @click="open.attempt(() => seatBots(1))">{{ say("add") }}</button>
    <button
      v-if="free.length > 1"
      class="button"
      :disabled="open.busy"
      @click="open.attempt(() => seatBots(free.length))"
    >
      {{ say("fill") }}
    </button>
  </div>
</template>

<style scoped>
.input {
  flex: 1 1 140px;
  width: 0;
}
</style>

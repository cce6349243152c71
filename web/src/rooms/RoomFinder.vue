<script setup lang="ts">
/** The ways into a room that exists: its code, or the list of one's own. */
import { ref } from "vue";
import { useRouter } from "vue-router";
import { useAttempt, useLoad } from "@/api/requests";
import { roomPath } from "@/play/places";
import ProblemNote from "@/ui/ProblemNote.vue";
import { fetchMyRooms, fetchRoom } from "./requests";
import type { Room } from "./room";
import RoomList from "./RoomList.vue";
import { say } from "./words";

const { game } = defineProps<{ game: string }>();
const router = useRouter();
// The limit counts the rooms of every game, so all are listed: this game's first, and automatic ones last.
const rank = (room: Room) => 2 * Number(room.automatic) + Number(room.game !== game);
const mine = useLoad(async () => (await fetchMyRooms()).sort((one, other) => rank(one) - rank(other)));
const { busy, problem, attempt } = useAttempt();

const typed = ref("");
async function join() {
  // A whole link may be pasted.
  const room = await fetchRoom(/\/rooms\/(\w+)/.exec(typed.value)?.[1] ?? (typed.value.replace(/[./]/g, "") || "-"));
  await router.push(roomPath(room.code));
}
</script>

<template>
  <form class="join row" @submit.prevent="attempt(join)">
    <input
      v-model="typed"
      class="input"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      required
      :aria-label="say('code')"
      :placeholder="say('code')"
    />
    <button class="button" :disabled="busy">{{ say("join") }}</button>
  </form>
  <ProblemNote :problem />
  <template v-if="mine.data?.length">
    <h3 class="label muted">{{ say("mine") }}</h3>
    <RoomList :rooms="mine.data" @closed="mine.refresh" />
  </template>
</template>

<style scoped>
.join {
  flex-wrap: nowrap;
}
</style>

<script setup lang="ts">
/** Joins an existing room, by its code or from the list of the user's rooms. */
import { useQuery } from "@tanstack/vue-query";
import { ref } from "vue";
import { useRouter } from "vue-router";
import { roomPath } from "@/features/play/paths";
import { useAttempt } from "@/shared/api/attempt";
import { invalidate } from "@/shared/api/query";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { msg } from "./messages";
import { fetchMyRooms, fetchRoom } from "./requests";
import type { Room } from "./room";
import RoomList from "./RoomList.vue";

const { game } = defineProps<{ game: string }>();
const router = useRouter();
// The limit counts the rooms of every game, so all are listed: this game's first, and automatic ones last.
const rank = (room: Room) => 2 * Number(room.automatic) + Number(room.game !== game);
const { state: mine } = useQuery({
  queryKey: ["my-rooms"],
  queryFn: async () => (await fetchMyRooms()).sort((one, other) => rank(one) - rank(other)),
});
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
      :aria-label="msg('code')"
      :placeholder="msg('code')"
    />
    <button class="button" :disabled="busy">{{ msg("join") }}</button>
  </form>
  <ProblemNote :problem />
  <template v-if="mine.data?.length">
    <h3 class="label muted">{{ msg("mine") }}</h3>
    <RoomList :rooms="mine.data" @closed="invalidate(['my-rooms'])" />
  </template>
</template>

<style scoped>
.join {
  flex-wrap: nowrap;
}
</style>

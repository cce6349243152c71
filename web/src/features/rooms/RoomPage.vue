<script setup lang="ts">
/** The page of a room. It loads the room and its game. */
import { useQuery } from "@tanstack/vue-query";
import { watchEffect } from "vue";
import { useRouter } from "vue-router";
import { roomPath } from "@/features/play/paths";
import { loadGame, loadGames, loadInfo } from "@/games/catalog";
import { hasCode, problemOf } from "@/shared/api/errors";
import { queryClient } from "@/shared/api/query";
import LoadState from "@/shared/ui/LoadState.vue";
import MissingRoom from "./MissingRoom.vue";
import { fetchRoom } from "./requests";
import RoomScreen from "./RoomScreen.vue";

const props = defineProps<{ code: string }>();
const router = useRouter();

const { state: loaded } = useQuery({
  queryKey: ["room-page", () => props.code],
  queryFn: async () => {
    const [room] = await Promise.all([fetchRoom(props.code), loadGames()]);
    const [info, game] = await Promise.all([loadInfo(room.game), loadGame(room.game)]);
    return { room, info, game };
  },
});
const reload = () => queryClient.resetQueries({ queryKey: ["room-page"] });

watchEffect(() => {
  // The server accepts a code in upper or lower case, and the address is corrected to its spelling.
  if (loaded.data && loaded.data.room.code !== props.code) void router.replace(roomPath(loaded.data.room.code));
});
</script>

<template>
  <MissingRoom v-if="hasCode(loaded.error, 'no_such_room')" :key="code" :code :problem="problemOf(loaded.error)" />
  <LoadState v-else v-slot="{ data }" :query="loaded">
    <RoomScreen :first="data.room" :info="data.info" :game="data.game" @gone="reload" />
  </LoadState>
</template>

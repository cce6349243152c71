<script setup lang="ts">
/** The page of a room. It loads the room and its game. */
import { useQuery } from "@tanstack/vue-query";
import { watchEffect } from "vue";
import { useRouter } from "vue-router";
import { activePlayPath, closedRooms, roomPath } from "@/features/play/paths";
import { loadGame, loadGames, loadInfo } from "@/games/catalog";
import { hasCode } from "@/shared/api/errors";
import { queryClient } from "@/shared/api/query";
import { t } from "@/shared/i18n";
import { activeMatchId, playState } from "@/shared/live/play";
import LoadState from "@/shared/ui/LoadState.vue";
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
watchEffect(() => {
  if (!hasCode(loaded.error, "no_such_room") || playState.match?.room !== props.code) return;
  closedRooms.add(props.code);
  if (activeMatchId.value && activePlayPath.value) void router.replace(activePlayPath.value);
});
</script>

<template>
  <LoadState v-slot="{ data }" :query="loaded">
    <RoomScreen :first="data.room" :info="data.info" :game="data.game" @gone="reload" />
  </LoadState>
  <p v-if="loaded.error" class="home">
    <RouterLink class="button primary" to="/">{{ t("notFound.home") }}</RouterLink>
  </p>
</template>

<style scoped>
.home {
  margin-top: 14px;
  text-align: center;
}
</style>

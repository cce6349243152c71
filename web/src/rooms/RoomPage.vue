<script setup lang="ts">
import { watchEffect } from "vue";
import { useRouter } from "vue-router";
import { useLoad } from "@/api/requests";
import { loadGame, loadInfo } from "@/games/catalog";
import { t } from "@/i18n";
import { awaitedPath, closedRooms, learnGames, roomPath } from "@/play/places";
import { awaitedId, table } from "@/play/table";
import LoadState from "@/ui/LoadState.vue";
import { onConnected } from "@/watching/news";
import { fetchRoom } from "./requests";
import RoomVisit from "./RoomVisit.vue";

const props = defineProps<{ code: string }>();
const router = useRouter();

const visit = useLoad(
  async () => {
    const [room] = await Promise.all([fetchRoom(props.code), learnGames()]);
    const [info, game] = await Promise.all([loadInfo(room.game), loadGame(room.game)]);
    return { room, info, game };
  },
  () => props.code,
);
onConnected(() => visit.problem && visit.refresh());

watchEffect(() => {
  // The server reads a code in either case.
  if (visit.data && visit.data.room.code !== props.code) void router.replace(roomPath(visit.data.room.code));
});
watchEffect(() => {
  if (visit.problem?.code !== "no_such_room" || table.sitting?.room !== props.code) return;
  closedRooms.add(props.code);
  if (awaitedId.value && awaitedPath.value) void router.replace(awaitedPath.value);
});
</script>

<template>
  <LoadState v-slot="{ data }" :load="visit">
    <RoomVisit :first="data.room" :info="data.info" :game="data.game" @gone="visit.reload" />
  </LoadState>
  <p v-if="visit.problem" class="home">
    <RouterLink class="button primary" to="/">{{ t("notFound.home") }}</RouterLink>
  </p>
</template>

<style scoped>
.home {
  margin-top: 14px;
  text-align: center;
}
</style>

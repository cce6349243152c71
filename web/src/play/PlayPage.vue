<script setup lang="ts">
import { computed } from "vue";
import { useRouter } from "vue-router";
import { userId } from "@/accounts/session";
import { useLoad } from "@/api/requests";
import { loadDoor } from "@/games/catalog";
import { t } from "@/i18n";
import LoadState from "@/ui/LoadState.vue";
import { onConnected } from "@/watching/news";
import GamePicker from "./GamePicker.vue";
import GameTable from "./GameTable.vue";
import { gamePath, learnGames } from "./places";
import { table } from "./table";
import VisitorWelcome from "./VisitorWelcome.vue";

/** With no name, the front door. */
const props = defineProps<{ name?: string }>();
const router = useRouter();
const door = useLoad(
  async () => {
    await learnGames();
    if (props.name && gamePath(props.name) === "/") await router.replace("/");
    return loadDoor(props.name);
  },
  () => props.name,
);
// A game with one seat keeps it, or its board would jump at every start.
const inMatch = computed(() => (table.sitting?.players.length ?? 0) > 1);
onConnected(() => door.problem && door.refresh());
</script>

<template>
  <GamePicker v-if="!inMatch" />
  <LoadState v-slot="{ data }" :load="door">
    <GameTable v-if="userId" :door="data" />
    <VisitorWelcome v-else :door="data" />
  </LoadState>
  <p v-if="door.problem && userId" class="offline">
    <RouterLink class="button primary" to="/matches/device">{{ t("lobby.offline") }}</RouterLink>
  </p>
</template>

<style scoped>
.offline {
  margin-top: 14px;
  text-align: center;
}
</style>

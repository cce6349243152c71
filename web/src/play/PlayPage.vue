<script setup lang="ts">
import { useRouter } from "vue-router";
import { userId } from "@/accounts/session";
import { useLoad } from "@/api/requests";
import { loadDoor } from "@/games/catalog";
import { t } from "@/i18n";
import LoadState from "@/ui/LoadState.vue";
import { onConnected } from "@/watching/news";
import GameTable from "./GameTable.vue";
import { gamePath, learnGames } from "./places";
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
onConnected(() => door.problem && door.refresh());
</script>

<template>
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

<script setup lang="ts">
import { userId } from "@/accounts/session";
import { useLoad } from "@/api/requests";
import { loadFrontDoor } from "@/games/catalog";
import { t } from "@/i18n";
import LoadState from "@/ui/LoadState.vue";
import { onConnected } from "@/watching/news";
import PlayerTable from "./PlayerTable.vue";
import VisitorWelcome from "./VisitorWelcome.vue";

const frontDoor = useLoad(loadFrontDoor);
onConnected(() => frontDoor.problem && frontDoor.refresh());
</script>

<template>
  <LoadState v-slot="{ data }" :load="frontDoor">
    <PlayerTable v-if="userId" :door="data" />
    <VisitorWelcome v-else :door="data" />
  </LoadState>
  <p v-if="frontDoor.problem && userId" class="offline">
    <RouterLink class="button primary" to="/matches/device">{{ t("lobby.offline") }}</RouterLink>
  </p>
</template>

<style scoped>
.offline {
  margin-top: 14px;
  text-align: center;
}
</style>

<script setup lang="ts">
import { userId } from "@/accounts/session";
import { useLoad } from "@/api/requests";
import { loadFrontDoor } from "@/games/catalog";
import LoadState from "@/ui/LoadState.vue";
import PlayerTable from "./PlayerTable.vue";
import VisitorWelcome from "./VisitorWelcome.vue";

const frontDoor = useLoad(loadFrontDoor);
</script>

<template>
  <LoadState v-slot="{ data }" :load="frontDoor">
    <PlayerTable v-if="userId" :info="data.info" :game="data.client" />
    <VisitorWelcome v-else :game="data.client" />
  </LoadState>
</template>

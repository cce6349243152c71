<script setup lang="ts">
import { useLoad } from "@/api/requests";
import type { Schemas } from "@/api/types";
import LoadState from "@/ui/LoadState.vue";
import BattleScreens from "./BattleScreens.vue";
import { loadMenu } from "./menu";

const props = defineProps<{ info: Schemas["GameInfo"] }>();
const menu = useLoad(() => loadMenu(props.info.name));
</script>

<template>
  <LoadState v-slot="{ data }" :load="menu">
    <BattleScreens :game="info.name" :menu="data" />
  </LoadState>
</template>

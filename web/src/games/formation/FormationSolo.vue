<script setup lang="ts">
/** Loads the available formations, then shows the play page. */
import { useQuery } from "@tanstack/vue-query";
import type { Schemas } from "@/shared/api/types";
import LoadState from "@/shared/ui/LoadState.vue";
import BattleScreens from "./BattleScreens.vue";
import { loadMenu } from "./menu";

const props = defineProps<{ info: Schemas["GameInfo"] }>();
const { state: menu } = useQuery({
  queryKey: ["menu", props.info.name],
  queryFn: () => loadMenu(props.info.name),
});
</script>

<template>
  <LoadState v-slot="{ data }" :query="menu">
    <BattleScreens :game="info.name" :menu="data" />
  </LoadState>
</template>

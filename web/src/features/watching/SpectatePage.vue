<script setup lang="ts">
/** The page on which one match is watched live. */
import LoadState from "@/shared/ui/LoadState.vue";
import { useSpectator } from "./spectator";
import WatchedMatch from "./WatchedMatch.vue";

const props = defineProps<{ id: string }>();
const watched = useSpectator(() => Number(props.id));
</script>

<template>
  <LoadState v-slot="{ data }" :query="watched"><WatchedMatch :key="data.id" :match="data" /></LoadState>
</template>

<script setup lang="ts">
import { useLoad } from "@/api/requests";
import type { Schemas } from "@/api/types";
import { describeFault } from "@/matches/contenders";
import { fetchGames, type Entry } from "./entries";
import { say } from "./words";

const props = defineProps<{ entry: Entry }>();
const failed = ({ user, bot, fault }: Schemas["Player"]) =>
  fault && user?.id === props.entry.user?.id && bot?.version === props.entry.version;
const example = useLoad(async () => (await fetchGames(props.entry.id)).find((game) => game.players.some(failed)));
</script>

<template>
  <p class="note bad" role="status">
    {{ say("benchedText", { fault: describeFault(entry.benched) }) }}
    <RouterLink v-if="example.data" :to="`/replay/${example.data.id}?step=last`">
      {{ say("why") }}
    </RouterLink>
  </p>
</template>

<style scoped>
a {
  position: relative;
  z-index: 1;
  color: inherit;
  font-weight: 700;
}
</style>

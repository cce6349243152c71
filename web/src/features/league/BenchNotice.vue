<script setup lang="ts">
/** Says that a bot is benched from the league, and links to a game that shows why. */
import { useQuery } from "@tanstack/vue-query";
import { describeFault } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import { fetchGames, type Entry } from "./entries";
import { msg } from "./messages";

const props = defineProps<{ entry: Entry }>();
const failed = ({ user, bot, fault }: Schemas["Player"]) =>
  fault && user?.id === props.entry.user?.id && bot?.version === props.entry.version;
const { state: example } = useQuery({
  queryKey: ["league-failure", props.entry.id, props.entry.version],
  queryFn: async () => (await fetchGames(props.entry.id)).find((game) => game.players.some(failed)) ?? null,
});
</script>

<template>
  <p class="note bad" role="status">
    {{ msg("benchedText", { fault: describeFault(entry.benched) }) }}
    <RouterLink v-if="example.data" :to="`/replay/${example.data.id}?step=last`">
      {{ msg("why") }}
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

<script setup lang="ts">
/** The slides of one knockout match: its two sides, its games, and its result. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import type { GameClient } from "@/games/interface";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import LoadState from "@/shared/ui/LoadState.vue";
import GameSlide from "./GameSlide.vue";
import { roundName } from "./messages";
import type { Presenter } from "./presenter";
import { replayQuery } from "./replays";
import type { Entrant, Slide } from "./slides";
import VersusSlide from "./VersusSlide.vue";

const props = defineProps<{
  slide: Extract<Slide, { pairing: unknown }>;
  tournament: Schemas["Tournament"];
  entrants: Map<number, Entrant>;
  rounds: number;
  game: GameClient;
  presenter: Presenter;
}>();
const pairing = computed(() => props.slide.pairing);
const sides = computed(() => [pairing.value.first, pairing.value.second].map((id) => props.entrants.get(Number(id))));

const { state: played } = useQuery({
  queryKey: ["projector-games", pairing],
  // A pairing that is played again has new games, even if its score is the same.
  refetchInterval: 10_000,
  queryFn: () => {
    const params = { path: { tournament_id: props.tournament.id, pairing_id: Number(pairing.value.id) } };
    return unwrap(api.GET("/api/v1/tournaments/{tournament_id}/pairings/{pairing_id}", { params }));
  },
});
// The next game loads meanwhile, so that it starts at once.
useQuery(() => replayQuery(played.data?.games[props.slide.kind === "game" ? props.slide.number : 0]?.match_id));
</script>

<template>
  <LoadState v-if="slide.kind === 'game'" v-slot="{ data }" :query="played">
    <GameSlide
      :key="slide.number"
      :title="roundName(pairing, rounds)"
      :games="data.games.slice(0, slide.number)"
      :over="slide.over"
      :tie-break="slide.number > tournament.games"
      :sides
      :game
      :presenter
    />
  </LoadState>
  <VersusSlide v-else :pairing :rounds :sides :decided="slide.kind === 'result'" :seeded="!!tournament.top" />
</template>

<script setup lang="ts">
/** The games of the open pairing, each a link to its replay. Staff can have them played again. */
import { useQuery } from "@tanstack/vue-query";
import { computed, useTemplateRef, watchPostEffect } from "vue";
import { describeFault } from "@/games/participants";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import ReasonDialog from "../ReasonDialog.vue";
import { BUSY_POLL_MS, inTournament, replayLink, type Tournament } from "../tournament";
import { msg } from "./messages";
import { score, useOpenPairing } from "./pairings";

type Game = { points: number; faults: (string | null)[] };
const PAIRING = "/api/v1/tournaments/{tournament_id}/pairings/{pairing_id}";

const { tournament } = defineProps<{ tournament: Tournament }>();
const opened = useOpenPairing();
const dialog = useTemplateRef("dialog");
const reasons = useTemplateRef("reasons");
watchPostEffect(() => opened.value && dialog.value?.open());

const ofPairing = () => inTournament(tournament, { pairing_id: opened.value?.id ?? 0 });
const { state: pairing } = useQuery({
  queryKey: ["tournaments", tournament.id, "pairing", () => opened.value?.id],
  queryFn: () => unwrap(api.GET(PAIRING, ofPairing())),
  enabled: () => !!opened.value,
  refetchInterval: ({ state: { data, error } }) => !error && data?.finished === false && BUSY_POLL_MS,
});

const title = computed(() => {
  const [first, second] = opened.value?.names ?? [];
  const games = pairing.data?.games ?? [];
  const points = games.reduce((sum, game) => sum + game.points, 0);
  return games.length
    ? `${first} ${score(points)} – ${score(games.length - points)} ${second}`
    : msg("versus", { first, second });
});

const verdict = ({ points }: Game) =>
  points === 0.5 ? t("result.draw") : t("result.winner", { name: opened.value?.names[1 - points] });

const faultsOf = ({ faults }: Game) =>
  faults.flatMap((fault, side) =>
    fault ? t("result.cause", { name: opened.value?.names[side], cause: describeFault(fault) }) : [],
  );

const playAgain = () =>
  reasons.value?.ask({
    title: msg("playAgain"),
    text: msg(tournament.format === "round_robin" ? "playAgainText" : "playAgainInRounds"),
    yes: msg("playAgainYes"),
    send: (reason) => unwrap(api.POST(`${PAIRING}/replay`, { ...ofPairing(), body: { reason } })),
  });
</script>

<template>
  <ModalDialog ref="dialog" class="games" :title="opened && title" @close="opened = undefined">
    <div v-if="opened" class="stack">
      <LoadState v-slot="{ data: { games, finished } }" :query="pairing">
        <ol v-if="games.length" class="divided">
          <li v-for="game in games" :key="game.number" class="has-stretched-link">
            <div>
              <RouterLink class="stretched-link" :to="replayLink(tournament, game.match_id)">
                {{ msg("game", { number: game.number, verdict: verdict(game) }) }}
              </RouterLink>
              <p class="muted small">
                {{ msg("map", { map: Math.ceil(game.number / 2), name: opened.names[game.first_seat] }) }}
              </p>
              <p v-for="fault in faultsOf(game)" :key="fault" class="fault small">{{ fault }}</p>
            </div>
            <AppIcon name="play" />
          </li>
        </ol>
        <p v-if="!finished || !games.length" class="note" role="status">
          {{ msg(finished ? "noGames" : "moreToCome") }}
        </p>
      </LoadState>
      <div class="row even">
        <button v-if="tournament.is_staff && opened.counts" class="button danger" @click="playAgain">
          {{ msg("playAgain") }}
        </button>
        <button class="button" @click="dialog?.close()">{{ t("state.close") }}</button>
      </div>
    </div>
  </ModalDialog>
  <ReasonDialog v-if="tournament.is_staff" ref="reasons" />
</template>

<style scoped>
.games {
  --dialog-width: 480px;
  overflow-wrap: anywhere;
}
ol {
  max-height: 55dvh;
  overflow: auto;
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 8px;
  padding: 8px;
}
a {
  font-weight: 600;
}
.fault {
  color: var(--bad);
}
</style>

<script setup lang="ts">
/** The replay of a match, from this device or the server. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import { useRoute, useRouter } from "vue-router";
import BotLogs from "@/features/botLogs/BotLogs.vue";
import { msg } from "@/features/matches/messages";
import { savedReplay } from "@/features/savedMatches/store";
import BackToTournament from "@/features/tournaments/BackToTournament.vue";
import { loadGame } from "@/games/catalog";
import { api, unwrap } from "@/shared/api/client";
import { hasCode } from "@/shared/api/errors";
import { saveRecord } from "@/shared/api/recordFile";
import { t } from "@/shared/i18n";
import { user, userId } from "@/shared/session";
import AppIcon from "@/shared/ui/AppIcon.vue";
import CopyButton from "@/shared/ui/CopyButton.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import { cancelQuery } from "@/shared/waiting/cancel";
import WaitingNote from "@/shared/waiting/WaitingNote.vue";
import ReplayViewer from "./ReplayViewer.vue";
import TournamentLink from "./TournamentLink.vue";

const props = defineProps<{ id: string }>();
const route = useRoute();
const router = useRouter();
const tournament = computed(() => Number(route.query.tournament) || undefined);
const linkTo = (step?: number) =>
  location.origin + router.resolve({ path: `/replay/${props.id}`, query: { step, tournament: tournament.value } }).href;
const pauseAt = computed(() => {
  const step = String(route.query.step);
  if (step === "last") return Infinity;
  if (step === "decisive") return step;
  return /^\d+$/.test(step) ? Number(step) : undefined;
});

async function fetchFromServer(id: number, signal: AbortSignal) {
  const params = { path: { match_id: id } };
  const replay = await unwrap(api.GET("/api/v1/matches/{match_id}/replay", { params, signal }));
  const ownsBot = replay.match?.players.some(({ bot, user }) => bot && user && user.id === userId.value);
  // A tournament's staff may read the logs of others' bots.
  const mayHaveLogs = ownsBot || (userId.value && replay.match?.origin === "tournament");
  return { replay, logs: mayHaveLogs ? await unwrap(api.GET("/api/v1/matches/{match_id}/bot-logs", { params })) : [] };
}

const { state: fetched } = useQuery({
  queryKey: ["replay", () => props.id],
  queryFn: async ({ signal }) => {
    const id = Number(props.id);
    const found = await fetchFromServer(id, signal).catch(async (error) => {
      if (hasCode(error, "match_running") && route.path === `/replay/${id}`) await router.replace(`/watch/${id}`);
      throw error;
    });
    return { ...found, game: await loadGame(found.replay.record.game) };
  },
});
const { state: saved } = useQuery({
  queryKey: ["saved-replay", () => props.id],
  queryFn: async () => {
    const replay = user.value && (await savedReplay(user.value, Number(props.id)));
    return replay ? { replay, logs: [], game: await loadGame(replay.record.game) } : null;
  },
});
/** The copy on this device plays at once. The server's then takes its place, and playback goes on where it is. */
const loaded = computed(() => ({
  data: fetched.data ?? saved.data ?? undefined,
  error: saved.isLoading ? null : fetched.error,
  refetch: fetched.refetch,
}));
</script>

<template>
  <BackToTournament v-if="tournament" :id="tournament" class="back" />
  <WaitingNote
    v-if="fetched.isLoading && !saved.data"
    :key="id"
    class="column narrow"
    kind="replay"
    @cancel="cancelQuery(['replay'])"
  />
  <LoadState v-slot="{ data: { replay, game, logs } }" :query="loaded">
    <ReplayViewer
      :key="`${id} ${replay.match?.started_at} ${pauseAt}`"
      :replay
      :game
      :pause-at
      :title="replay.match?.origin === 'tournament' ? msg('tournamentGame', { id }) : t('replay.numbered', { id })"
      :class="{ 'below-link': tournament }"
    >
      <template #default="{ playback }">
        <TournamentLink v-if="replay.match?.origin === 'tournament'" :match="replay.match.id" />
        <BotLogs :replay :logs :playback />
      </template>
      <template #actions="{ step }">
        <RouterLink v-if="game.hasGhosts" class="button primary" :to="`/games/${replay.record.game}?ghost=${id}`">
          <AppIcon name="ghost" />
          {{ t("replay.race") }}
        </RouterLink>
        <button class="button" @click="saveRecord(`${replay.record.game}-${id}.json`, replay)">
          <AppIcon name="download" />
          {{ t("replay.download") }}
        </button>
        <CopyButton :text="linkTo()" :label="t('replay.copyLink')" />
        <CopyButton :text="linkTo(step)" :label="t('replay.copyStep')" />
      </template>
    </ReplayViewer>
  </LoadState>
</template>

<style scoped>
.back {
  margin-bottom: 10px;
}
.below-link {
  --above-arena: 52px;
}
</style>

<script setup lang="ts">
/** A live match as a spectator sees it, with its chat. */
import { useQuery } from "@tanstack/vue-query";
import { matchChannel } from "@/features/chat/channels";
import AnalyseLink from "@/features/analysis/AnalyseLink.vue";
import ChatPanel from "@/features/chat/ChatPanel.vue";
import { useConversation, type Conversation } from "@/features/chat/conversation";
import MatchVerdict from "@/features/matches/MatchVerdict.vue";
import ParticipantCards from "@/features/matches/ParticipantCards.vue";
import LiveBoard from "@/features/play/LiveBoard.vue";
import ArenaLayout from "@/games/ArenaLayout.vue";
import { loadGame, loadInfo } from "@/games/catalog";
import { useParticipants } from "@/games/participants";
import { t } from "@/shared/i18n";
import { activity } from "@/shared/live/events";
import type { LiveMatch } from "@/shared/live/match";
import CopyButton from "@/shared/ui/CopyButton.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import { msg } from "./messages";

const props = defineProps<{
  match: LiveMatch;
  /** The room's chat, if the match is in a room. Otherwise the spectators get a chat of their own. */
  conversation?: Conversation;
}>();
const { state: client } = useQuery({
  queryKey: ["game-client", props.match.game],
  queryFn: () => Promise.all([loadInfo(props.match.game), loadGame(props.match.game)]),
});
const participants = useParticipants(() => props.match);
const chat = props.conversation ?? useConversation(matchChannel(props.match.id, "spectators"), () => props.match);
const link = `${location.origin}/replay/${props.match.id}`;
</script>

<template>
  <LoadState v-slot="{ data: [info, game] }" :query="client">
    <ArenaLayout :aspect="game.aspect">
      <template #players><ParticipantCards :participants :game /></template>
      <template #board>
        <h1 class="sr-only">{{ t("replay.numbered", { id: match.id }) }}</h1>
        <LiveBoard :match :game :timing="info.timing" />
      </template>
      <section class="card stack">
        <div role="status">
          <MatchVerdict v-if="match.summary?.result" :result="match.summary.result" :participants :game />
          <template v-else-if="match.summary">
            <h2>{{ msg(match.summary.status === "void" ? "void" : "stopped") }}</h2>
            <p class="muted">{{ msg("noReplay") }}</p>
          </template>
          <template v-else>
            <h2>{{ activity ? msg("watching") : t("connection.reconnecting") }}</h2>
            <p v-if="info.ranking === 'trophies'" class="muted">{{ t("matches.forTrophies") }}</p>
            <p v-else-if="match.players.length > 1" class="muted">
              {{ t(match.rated ? "matches.rated" : "matches.unrated") }}
            </p>
          </template>
        </div>
        <div class="row even">
          <RouterLink v-if="match.summary?.result" class="button primary" :to="`/replay/${match.id}`">
            {{ t("result.replay") }}
          </RouterLink>
          <CopyButton v-else-if="!match.summary" :text="link" :label="t('replay.copyLink')" />
          <AnalyseLink v-if="match.summary?.result" class="button" :game :match="match.id" />
          <slot>
            <RouterLink class="button" to="/watch">{{ msg("others") }}</RouterLink>
          </slot>
        </div>
      </section>
      <ChatPanel :conversation="chat" />
    </ArenaLayout>
  </LoadState>
</template>

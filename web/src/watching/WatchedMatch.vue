<script setup lang="ts">
import { useLoad } from "@/api/requests";
import { matchChannel } from "@/chat/channels";
import ChatPanel from "@/chat/ChatPanel.vue";
import { useConversation, type Conversation } from "@/chat/conversation";
import ArenaLayout from "@/games/ArenaLayout.vue";
import { loadGame, loadInfo } from "@/games/catalog";
import { t } from "@/i18n";
import ContenderCards from "@/matches/ContenderCards.vue";
import MatchVerdict from "@/matches/MatchVerdict.vue";
import { useContenders } from "@/play/contenders";
import LiveBoard from "@/play/LiveBoard.vue";
import type { Sitting } from "@/play/sitting";
import CopyButton from "@/ui/CopyButton.vue";
import LoadState from "@/ui/LoadState.vue";
import { activity } from "./news";
import { say } from "./words";

const props = defineProps<{
  sitting: Sitting;
  /** A room's. Without one, the spectators talk among themselves. */
  conversation?: Conversation;
}>();
const client = useLoad(() => Promise.all([loadInfo(props.sitting.game), loadGame(props.sitting.game)]));
const contenders = useContenders(() => props.sitting);
const chat = props.conversation ?? useConversation(matchChannel(props.sitting.id, "spectators"), () => props.sitting);
const link = `${location.origin}/replay/${props.sitting.id}`;
</script>

<template>
  <LoadState v-slot="{ data: [info, game] }" :load="client">
    <ArenaLayout :aspect="game.aspect">
      <template #players><ContenderCards :contenders :game /></template>
      <template #board>
        <h1 class="unseen">{{ t("replay.numbered", { id: sitting.id }) }}</h1>
        <LiveBoard :sitting :game :timing="info.timing" />
      </template>
      <section class="card stack">
        <div role="status">
          <MatchVerdict v-if="sitting.summary?.result" :result="sitting.summary.result" :contenders :game />
          <template v-else-if="sitting.summary">
            <h2>{{ say(sitting.summary.status === "void" ? "void" : "stopped") }}</h2>
            <p class="muted">{{ say("noReplay") }}</p>
          </template>
          <template v-else>
            <h2>{{ activity ? say("watching") : t("link.reconnecting") }}</h2>
            <p v-if="info.ranking === 'trophies'" class="muted">{{ t("matches.forTrophies") }}</p>
            <p v-else-if="sitting.players.length > 1" class="muted">
              {{ t(sitting.rated ? "matches.rated" : "matches.unrated") }}
            </p>
          </template>
        </div>
        <div class="row even">
          <RouterLink v-if="sitting.summary?.result" class="button primary" :to="`/replay/${sitting.id}`">
            {{ t("result.replay") }}
          </RouterLink>
          <CopyButton v-else-if="!sitting.summary" :text="link" :label="t('replay.copyLink')" />
          <slot>
            <RouterLink class="button" to="/watch">{{ say("others") }}</RouterLink>
          </slot>
        </div>
      </section>
      <ChatPanel :conversation="chat" />
    </ArenaLayout>
  </LoadState>
</template>

<script setup lang="ts">
/** The user's own match. The slot holds the ways to play again. */
import { computed, onMounted, useTemplateRef } from "vue";
import ChatDock from "@/features/chat/ChatDock.vue";
import type { Conversation } from "@/features/chat/conversation";
import ParticipantCards from "@/features/matches/ParticipantCards.vue";
import ArenaLayout from "@/games/ArenaLayout.vue";
import type { GameClient } from "@/games/interface";
import { useParticipants } from "@/games/participants";
import type { GameInfo } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { isAlone, playsByHand, type LiveMatch } from "@/shared/live/match";
import { playState } from "@/shared/live/play";
import MuteButton from "@/shared/sound/MuteButton.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import HandControls from "./HandControls.vue";
import { useFocusAtStart } from "./keyboard";
import LiveBoard from "./LiveBoard.vue";
import MatchActions from "./MatchActions.vue";
import MatchResult from "./MatchResult.vue";

const props = defineProps<{
  match: LiveMatch;
  info: GameInfo;
  game: GameClient;
  conversation?: Conversation;
  /** The label of the button that dismisses the result. */
  back?: string;
}>();

const board = useTemplateRef("board");
const result = useTemplateRef("result");
const participants = useParticipants(() => props.match);
const byHand = computed(() => playsByHand(props.match));
const alone = isAlone(props.match);

useFocusAtStart(() => props.match);
onMounted(() => scrollTo(0, 0));
</script>

<template>
  <component :is="game.Stage" v-if="game.Stage && byHand && match.view" :match :back>
    <slot />
    <template #chat><ChatDock v-if="conversation" :conversation folded /></template>
  </component>
  <ArenaLayout v-else :aspect="game.aspect" :fitted="byHand && !!game.Controls">
    <template #players>
      <ParticipantCards :participants :game :own-seat="match.seat" />
      <p v-if="match.unrated_reason && !match.summary" class="unrated note warn" role="status">
        {{ t(`unrated.${match.unrated_reason}`) }}
      </p>
    </template>
    <template #board>
      <h1 class="sr-only">{{ t("replay.numbered", { id: match.id }) }}</h1>
      <LiveBoard ref="board" :match :game :timing="info.timing" audible />
    </template>
    <HandControls :match :game :surface="board?.surface" />
    <ProblemNote :problem="playState.problem" />
    <MatchResult v-if="match.summary" ref="result" :summary="match.summary" :seat="match.seat" :game :back>
      <slot />
    </MatchResult>
    <div v-if="!match.summary || conversation" class="actions row">
      <template v-if="!match.summary">
        <span class="kind muted small" :class="{ 'large-screen-only': alone && info.resigns }">
          {{ t(match.rated ? "matches.rated" : "matches.unrated") }}
        </span>
        <MatchActions :info :alone :paused="!!match.paused" :waiting="!match.turn && !match.paused" />
        <MuteButton />
      </template>
      <!-- The result may fill the screen, and "good game" should not need scrolling for. -->
      <ChatDock v-if="conversation" :conversation :button-place="result?.corner" />
    </div>
    <section v-if="byHand && !match.summary" class="card field large-screen-only">
      <h2>{{ t("lobby.howTo") }}</h2>
      <component :is="game.HowTo" />
    </section>
  </ArenaLayout>
</template>

<style scoped>
.unrated {
  grid-column: 1 / -1;
  padding: 4px 10px;
  font-size: 0.8rem;
  line-height: 1.3;
}
.actions {
  justify-content: end;
  gap: 6px;
}
.actions > :deep(.button:not(.square)) {
  padding-inline: 10px;
  font-size: 0.9rem;
}
.kind {
  flex: 1;
  padding-left: 4px;
  font-weight: 600;
  white-space: nowrap;
}
/* The result's buttons move up into the clock's place, away from where the controls were. */
.landscape:has(.result) > :deep(.beside-status) {
  display: none;
}
@media (width < 640px), (height < 500px) {
  /* A second row of buttons would push the board off the screen. */
  .actions {
    flex-wrap: nowrap;
  }
  .kind {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* A thumb that slips off the pad must not land on a button. */
  .pad + .actions {
    margin-top: 14px;
  }
}
</style>

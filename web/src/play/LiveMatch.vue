<script setup lang="ts">
/** The user's own match. The slot holds the ways to play again. */
import { computed, onMounted, useTemplateRef } from "vue";
import ChatDock from "@/chat/ChatDock.vue";
import type { Conversation } from "@/chat/conversation";
import ArenaLayout from "@/games/ArenaLayout.vue";
import type { GameInfo } from "@/games/catalog";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import ContenderCards from "@/matches/ContenderCards.vue";
import MuteButton from "@/sound/MuteButton.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import { useContenders } from "./contenders";
import HandControls from "./HandControls.vue";
import { useKeysAtStart } from "./keyboard";
import LiveBoard from "./LiveBoard.vue";
import MatchActions from "./MatchActions.vue";
import MatchResult from "./MatchResult.vue";
import { isAlone, playsByHand, type Sitting } from "./sitting";
import { table } from "./table";

const props = defineProps<{
  sitting: Sitting;
  info: GameInfo;
  game: GameClient;
  conversation?: Conversation;
  /** The label of the button that dismisses the result. */
  back?: string;
}>();

const board = useTemplateRef("board");
const contenders = useContenders(() => props.sitting);
const byHand = computed(() => playsByHand(props.sitting));
const alone = isAlone(props.sitting);

useKeysAtStart(() => props.sitting);
onMounted(() => scrollTo(0, 0));
</script>

<template>
  <component :is="game.Stage" v-if="game.Stage && byHand && sitting.view" :sitting :conversation :back>
    <slot />
  </component>
  <ArenaLayout v-else :aspect="game.aspect" :fitted="byHand && !!game.Controls">
    <template #players>
      <ContenderCards :contenders :game :own-seat="sitting.seat" />
      <p v-if="sitting.unrated_reason && !sitting.summary" class="unrated note warn" role="status">
        {{ t(`unrated.${sitting.unrated_reason}`) }}
      </p>
    </template>
    <template #board>
      <h1 class="unseen">{{ t("replay.numbered", { id: sitting.id }) }}</h1>
      <LiveBoard ref="board" :sitting :game :timing="info.timing" audible />
    </template>
    <HandControls :sitting :game :surface="board?.surface" />
    <ProblemNote :problem="table.problem" />
    <MatchResult v-if="sitting.summary" :summary="sitting.summary" :seat="sitting.seat" :game :back>
      <slot />
    </MatchResult>
    <div v-if="!sitting.summary || conversation" class="actions row" :class="{ over: sitting.summary }">
      <template v-if="!sitting.summary">
        <span class="kind muted small">{{ t(sitting.rated ? "matches.rated" : "matches.unrated") }}</span>
        <MatchActions :info :alone :paused="!!sitting.paused" :waiting="!sitting.turn && !sitting.paused" />
        <MuteButton />
      </template>
      <ChatDock v-if="conversation" :conversation />
    </div>
    <section v-if="byHand && !sitting.summary" class="card field roomy-only">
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
@media (width < 640px) {
  /* A second row of buttons would push the board off the screen. */
  .kind {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* The result may fill the screen, and "good game" should not need scrolling for. */
  .over {
    position: sticky;
    z-index: 5;
    bottom: 8px;
    align-self: end;
  }
}
</style>

<script setup lang="ts">
/** A match that is played at its game's page rather than in a room. */
import { matchChannel } from "@/features/chat/channels";
import { useConversation } from "@/features/chat/conversation";
import RematchOffer from "@/features/rooms/RematchOffer.vue";
import type { GameClient } from "@/games/interface";
import type { GameInfo } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { isAlone, type LiveMatch } from "@/shared/live/match";
import { joinQueue, playState, practise, type QueueEntry } from "@/shared/live/play";
import OwnMatch from "./OwnMatch.vue";

const props = defineProps<{ match: LiveMatch; info: GameInfo; game: GameClient; entry: QueueEntry }>();
const { id, origin, players } = props.match;

const conversation = isAlone(props.match) ? undefined : useConversation(matchChannel(id, "players"), () => props.match);

const house = origin === "practice" ? players.find((player) => player.house)?.house : undefined;
const repeatable = origin !== "test" && (!!house || props.info.ranking === "points");
</script>

<template>
  <OwnMatch :match :info :game :conversation>
    <button
      v-if="repeatable"
      class="again button primary large"
      aria-describedby="outcome"
      :disabled="playState.starting || playState.connection !== 'open'"
      @click="house ? practise(entry, house) : joinQueue(entry)"
    >
      {{ t("result.again") }}
    </button>
    <RematchOffer v-if="conversation || origin === 'room'" :match="id" />
  </OwnMatch>
</template>

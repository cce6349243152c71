<script setup lang="ts">
/** A match that is played at its game's page rather than in a room. */
import { computed } from "vue";
import { matchChannel } from "@/chat/channels";
import { useConversation } from "@/chat/conversation";
import type { GameInfo } from "@/games/catalog";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import RematchOffer from "@/rooms/RematchOffer.vue";
import LiveMatch from "./LiveMatch.vue";
import { isAlone, type Sitting } from "./sitting";
import { joinQueue, practise, table, type Entry } from "./table";

const props = defineProps<{ sitting: Sitting; info: GameInfo; game: GameClient; entry: Entry }>();
const { id, origin, players } = props.sitting;

const conversation = isAlone(props.sitting)
  ? undefined
  : useConversation(matchChannel(id, "players"), () => props.sitting);
const wishers = computed(() =>
  (conversation?.log.data?.notices ?? []).flatMap(({ kind, user }) => (kind === "rematch" && user ? [user] : [])),
);

const house = origin === "practice" ? players.find((player) => player.house)?.house : undefined;
const repeatable = origin !== "test" && (!!house || props.info.ranking === "points");
</script>

<template>
  <LiveMatch :sitting :info :game :conversation>
    <button
      v-if="repeatable"
      class="again button primary large"
      aria-describedby="outcome"
      :disabled="table.starting || table.link !== 'open'"
      @click="house ? practise(entry, house) : joinQueue(entry)"
    >
      {{ t("result.again") }}
    </button>
    <RematchOffer v-if="conversation || origin === 'room'" :match="id" :wishers />
  </LiveMatch>
</template>

<script setup lang="ts">
/** Shows a room as the user's own match, as a watched match, or as its lobby. */
import { whenever } from "@vueuse/core";
import { computed, onUnmounted } from "vue";
import { roomChannel } from "@/features/chat/channels";
import { useConversation } from "@/features/chat/conversation";
import OwnMatch from "@/features/play/OwnMatch.vue";
import PlayConnection from "@/features/play/PlayConnection.vue";
import WatchedMatch from "@/features/watching/WatchedMatch.vue";
import type { GameClient } from "@/games/interface";
import type { GameInfo } from "@/shared/api/types";
import { dismissResult, playState } from "@/shared/live/play";
import { msg } from "./messages";
import RematchOffer from "./RematchOffer.vue";
import { useRoom, type Room } from "./room";
import RoomLobby from "./RoomLobby.vue";
import { useSpectating } from "./spectating";

const props = defineProps<{ first: Room; info: GameInfo; game: GameClient }>();
const emit = defineEmits<{ gone: [] }>();
const state = useRoom(props.first);

const own = computed(() => {
  const { match } = playState;
  return match && (match.room === state.room.code || match.id === state.room.match) ? match : undefined;
});
onUnmounted(() => own.value && dismissResult());

const spectating = useSpectating(
  () => state.room.match,
  () => own.value,
);
const conversation = useConversation(roomChannel(props.first.code), () => own.value ?? spectating.match);

// A match is seen to its end, even if its room is closed meanwhile.
whenever(
  () => state.gone && !own.value && !spectating.match,
  () => emit("gone"),
);
// A match that left this player out must not be hidden behind the result of the one before.
whenever(() => own.value?.summary && (state.room.match ?? 0) > own.value.id && !state.mine.length, dismissResult);
</script>

<template>
  <PlayConnection :spectator="state.remote || (!state.mine.length && !spectating.playing)">
    <OwnMatch v-if="own" :key="own.id" :match="own" :info :game :conversation :back="msg('back')">
      <RematchOffer v-if="state.mine.length && !state.gone" :match="own.id" in-room />
    </OwnMatch>
    <WatchedMatch v-else-if="spectating.match" :key="spectating.match.id" :match="spectating.match" :conversation>
      <button class="button" @click="spectating.wanted = false">{{ msg("back") }}</button>
    </WatchedMatch>
    <RoomLobby v-else :state :info :game :conversation>
      <p v-if="spectating.running" class="note warn row spread">
        {{ msg("running") }}
        <button class="link" @click="spectating.wanted = true">{{ msg("watch") }}</button>
      </p>
      <RouterLink v-else-if="spectating.summary?.result" class="small" :to="`/replay/${spectating.summary.id}`">
        {{ msg("lastReplay") }}
      </RouterLink>
    </RoomLobby>
  </PlayConnection>
</template>

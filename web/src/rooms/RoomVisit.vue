<script setup lang="ts">
import { whenever } from "@vueuse/core";
import { computed, onUnmounted } from "vue";
import { roomChannel } from "@/chat/channels";
import { useConversation } from "@/chat/conversation";
import type { GameInfo } from "@/games/catalog";
import type { GameClient } from "@/games/interface";
import LiveMatch from "@/play/LiveMatch.vue";
import { dismissResult, table } from "@/play/table";
import TableLink from "@/play/TableLink.vue";
import WatchedMatch from "@/watching/WatchedMatch.vue";
import RematchOffer from "./RematchOffer.vue";
import { useRoom, type Room } from "./room";
import RoomLobby from "./RoomLobby.vue";
import { useSpectating } from "./spectating";
import { say } from "./words";

const props = defineProps<{ first: Room; info: GameInfo; game: GameClient }>();
const emit = defineEmits<{ gone: [] }>();
const open = useRoom(props.first);

const own = computed(() => {
  const { sitting } = table;
  return sitting && (sitting.room === open.room.code || sitting.id === open.room.match) ? sitting : undefined;
});
onUnmounted(() => own.value && dismissResult());

const stands = useSpectating(
  () => open.room.match,
  () => own.value,
);
const conversation = useConversation(roomChannel(props.first.code), () => own.value ?? stands.sitting);

// A match is seen to its end, even if its room is closed meanwhile.
whenever(
  () => open.gone && !own.value && !stands.sitting,
  () => emit("gone"),
);
// A match that left this player out must not be hidden behind the result of the one before.
whenever(() => own.value?.summary && (open.room.match ?? 0) > own.value.id && !open.mine.length, dismissResult);
</script>

<template>
  <TableLink :onlooker="!open.mine.length && !stands.playing">
    <LiveMatch v-if="own" :key="own.id" :sitting="own" :info :game :conversation :back="say('back')">
      <RematchOffer v-if="open.mine.length && !open.gone" :match="own.id" :own-room="open" />
    </LiveMatch>
    <WatchedMatch v-else-if="stands.sitting" :key="stands.sitting.id" :sitting="stands.sitting" :conversation>
      <button class="button" @click="stands.wanted = false">{{ say("back") }}</button>
    </WatchedMatch>
    <RoomLobby v-else :open :info :game :conversation>
      <p v-if="stands.running" class="note warn row spread">
        {{ say("running") }}
        <button class="link" @click="stands.wanted = true">{{ say("watch") }}</button>
      </p>
      <RouterLink v-else-if="stands.summary?.result" class="small" :to="`/replay/${stands.summary.id}`">
        {{ say("lastReplay") }}
      </RouterLink>
    </RoomLobby>
  </TableLink>
</template>

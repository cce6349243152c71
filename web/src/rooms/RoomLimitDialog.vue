<script setup lang="ts">
/** At the limit on rooms, lets the user choose one to close. */
import { shallowRef, useTemplateRef } from "vue";
import { userId } from "@/accounts/session";
import { Refusal } from "@/api/refusal";
import type { Problem } from "@/api/types";
import { explain, t } from "@/i18n";
import ModalDialog from "@/ui/ModalDialog.vue";
import { fetchMyRooms } from "./requests";
import type { Room } from "./room";
import RoomList from "./RoomList.vue";
import { say } from "./words";

const dialog = useTemplateRef("dialog");
const limit = shallowRef<{ problem: Problem; rooms: Room[] }>();
let answer: ((closedOne: boolean) => void) | undefined;

/** Runs a request that makes a room, and again once the user has closed another. Undefined if they would rather not. */
async function withinLimit<Made>(make: () => Promise<Made>): Promise<Made | undefined> {
  try {
    return await make();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const automatic = error.problem.code === "too_many_automatic_rooms";
    if (!automatic && error.problem.code !== "too_many_rooms") throw error;
    const rooms = (await fetchMyRooms()).filter(
      (room) => room.host.id === userId.value && room.automatic === automatic,
    );
    limit.value = { problem: error.problem, rooms };
    dialog.value?.open();
    const closedOne = await new Promise<boolean>((resolve) => (answer = resolve));
    dialog.value?.close();
    limit.value = undefined;
    return closedOne ? withinLimit(make) : undefined;
  }
}

defineExpose({ withinLimit });
</script>

<template>
  <ModalDialog ref="dialog" :title="say('limitTitle')" @close="answer?.(false)">
    <div v-if="limit" class="stack">
      <p class="muted">{{ explain(limit.problem) }} {{ say("limitOrder") }}</p>
      <RoomList :rooms="limit.rooms" @closed="answer?.(true)" />
      <button class="button" @click="answer?.(false)">{{ t("state.cancel") }}</button>
    </div>
  </ModalDialog>
</template>

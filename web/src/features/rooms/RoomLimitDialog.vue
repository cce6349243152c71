<script setup lang="ts">
/** At the limit on rooms, lets the user choose one to close. */
import { shallowRef, useTemplateRef } from "vue";
import { ApiError } from "@/shared/api/errors";
import type { Problem } from "@/shared/api/types";
import { problemText, t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import { msg } from "./messages";
import { fetchMyRooms } from "./requests";
import type { Room } from "./room";
import RoomList from "./RoomList.vue";

const dialog = useTemplateRef("dialog");
const limit = shallowRef<{ problem: Problem; rooms: Room[] }>();
let answer: ((closedOne: boolean) => void) | undefined;

/** Run a request that creates a room. At the limit, retry once the user has closed one, or return undefined. */
async function withinLimit<Made>(make: () => Promise<Made>): Promise<Made | undefined> {
  try {
    return await make();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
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
  <ModalDialog ref="dialog" :title="msg('limitTitle')" @close="answer?.(false)">
    <div v-if="limit" class="stack">
      <p class="muted">{{ problemText(limit.problem) }} {{ msg("limitOrder") }}</p>
      <RoomList :rooms="limit.rooms" @closed="answer?.(true)" />
      <button class="button" @click="answer?.(false)">{{ t("state.cancel") }}</button>
    </div>
  </ModalDialog>
</template>

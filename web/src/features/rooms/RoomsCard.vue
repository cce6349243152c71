<script setup lang="ts">
/** The lobby's card for creating or joining a room. */
import { useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { roomPath } from "@/features/play/paths";
import type { GameClient } from "@/games/interface";
import { useRoomChoices } from "@/games/roomChoices";
import { useAttempt } from "@/shared/api/attempt";
import type { GameInfo } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { msg } from "./messages";
import { createRoom } from "./requests";
import RoomChoices from "./RoomChoices.vue";
import RoomFinder from "./RoomFinder.vue";
import RoomLimitDialog from "./RoomLimitDialog.vue";

/** `primary` makes the button prominent, for a game that is played mainly in rooms. */
const { info, game } = defineProps<{ info: GameInfo; game: GameClient; primary: boolean }>();
const router = useRouter();
const { busy, problem, attempt } = useAttempt();

const dialog = useTemplateRef("dialog");
const limit = useTemplateRef("limit");
const choices = useRoomChoices(info);
const hasChoices = !!(game.RoomOptions ?? game.CharacterPicker) || info.fewest_seats < info.seats;

async function create() {
  dialog.value?.close();
  const room = await limit.value?.withinLimit(() => createRoom({ game: info.name, ...choices.value }));
  if (room) await router.push(roomPath(room.code));
}
</script>

<template>
  <section class="rooms card field">
    <h2 class="label">{{ msg("friends") }}</h2>
    <button
      class="button"
      :class="{ 'primary large': primary }"
      :disabled="busy"
      @click="hasChoices ? dialog?.open() : attempt(create)"
    >
      {{ t("lobby.createRoom") }}
    </button>
    <ProblemNote :problem />
    <RoomFinder :game="info.name" />
    <slot />
    <RoomLimitDialog ref="limit" />
    <ModalDialog v-if="hasChoices" ref="dialog" class="choices" :title="t('lobby.createRoom')">
      <div class="stack">
        <RoomChoices
          v-model:size="choices.size"
          v-model:options="choices.options"
          v-model:character="choices.character"
          :info
          :game
        />
        <div class="row even">
          <button class="button" @click="dialog?.close()">{{ t("state.cancel") }}</button>
          <button class="button primary" @click="attempt(create)">{{ t("lobby.createRoom") }}</button>
        </div>
      </div>
    </ModalDialog>
  </section>
</template>

<style scoped>
.rooms {
  gap: 8px;
}
.choices {
  --dialog-width: 560px;
}
</style>

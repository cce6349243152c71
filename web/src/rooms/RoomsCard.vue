<script setup lang="ts">
import { useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { useAttempt } from "@/api/requests";
import type { GameInfo } from "@/games/catalog";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import { roomPath } from "@/play/places";
import ModalDialog from "@/ui/ModalDialog.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import { useChoices } from "./choices";
import { createRoom } from "./requests";
import RoomChoices from "./RoomChoices.vue";
import RoomFinder from "./RoomFinder.vue";
import RoomLimitDialog from "./RoomLimitDialog.vue";
import { say } from "./words";

/** `foremost` is for a game that is played mainly in rooms. */
const { info, game } = defineProps<{ info: GameInfo; game: GameClient; foremost: boolean }>();
const router = useRouter();
const { busy, problem, attempt } = useAttempt();

const dialog = useTemplateRef("dialog");
const limit = useTemplateRef("limit");
const choices = useChoices(info);
const hasChoices = !!(game.RoomOptions ?? game.CharacterPicker) || info.fewest_seats < info.seats;

async function create() {
  dialog.value?.close();
  const room = await limit.value?.withinLimit(() => createRoom({ game: info.name, ...choices.value }));
  if (room) await router.push(roomPath(room.code));
}
</script>

<template>
  <section class="rooms card field">
    <h2 class="label">{{ say("friends") }}</h2>
    <button
      class="button"
      :class="{ 'primary large': foremost }"
      :disabled="busy"
      @click="hasChoices ? dialog?.open() : attempt(create)"
    >
      {{ say("create") }}
    </button>
    <ProblemNote :problem />
    <RoomFinder :game="info.name" />
    <slot />
    <RoomLimitDialog ref="limit" />
    <ModalDialog v-if="hasChoices" ref="dialog" class="choices" :title="say('create')">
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
          <button class="button primary" @click="attempt(create)">{{ say("create") }}</button>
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

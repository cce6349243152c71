<script setup lang="ts">
import { ref, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { api, reply } from "@/api/client";
import { useAttempt, useLoad } from "@/api/requests";
import type { GameInfo } from "@/games/catalog";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import { roomPath } from "@/play/places";
import ModalDialog from "@/ui/ModalDialog.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import { useChoices } from "./choices";
import { fetchRoom } from "./requests";
import RoomChoices from "./RoomChoices.vue";
import { say } from "./words";

/** `foremost` is for a game that is played mainly in rooms. */
const { info, game } = defineProps<{ info: GameInfo; game: GameClient; foremost: boolean }>();
const router = useRouter();
const mine = useLoad(async () => (await reply(api.GET("/api/v1/rooms"))).filter((room) => room.game === info.name));
const { busy, problem, attempt } = useAttempt();

const dialog = useTemplateRef("dialog");
const choices = useChoices(info);
const hasChoices = !!(game.RoomOptions ?? game.CharacterPicker) || info.fewest_seats < info.seats;

async function create() {
  dialog.value?.close();
  const room = await reply(api.POST("/api/v1/rooms", { body: { game: info.name, ...choices.value } }));
  await router.push(roomPath(room.code));
}

const typed = ref("");
async function join() {
  // A whole link may be pasted.
  const room = await fetchRoom(/\/rooms\/(\w+)/.exec(typed.value)?.[1] ?? (typed.value.replace(/[./]/g, "") || "-"));
  await router.push(roomPath(room.code));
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
    <form class="join row" @submit.prevent="attempt(join)">
      <input
        v-model="typed"
        class="input"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        required
        :aria-label="say('code')"
        :placeholder="say('code')"
      />
      <button class="button" :disabled="busy">{{ say("join") }}</button>
    </form>
    <ProblemNote :problem />
    <template v-if="mine.data?.length">
      <h3 class="label muted">{{ say("mine") }}</h3>
      <ul class="small">
        <li v-for="{ code, host, seats } in mine.data" :key="code" class="row">
          <RouterLink class="code" :to="roomPath(code)">{{ code }}</RouterLink>
          <span class="host clipped">{{ host.username }}</span>
          <span class="muted figures">
            {{ say("taken", { taken: seats.filter(Boolean).length, size: seats.length }) }}
          </span>
        </li>
      </ul>
    </template>
    <slot />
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
.join,
li {
  flex-wrap: nowrap;
}
.code {
  padding-block: 4px;
  font-family: var(--font-code);
  font-weight: 700;
}
.host {
  flex: 1;
}
.choices {
  --dialog-width: 560px;
}
</style>

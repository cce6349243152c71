<script setup lang="ts">
/** The user's rooms, each with a button to close it if they host it. */
import { useTemplateRef } from "vue";
import { roomPath } from "@/features/play/paths";
import { cardOf } from "@/games/cards";
import { useAttempt } from "@/shared/api/attempt";
import { userId } from "@/shared/session";
import AppIcon from "@/shared/ui/AppIcon.vue";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { msg } from "./messages";
import { closeRoomIfOpen } from "./requests";
import { namesOf, type Room } from "./room";

defineProps<{ rooms: Room[] }>();
const emit = defineEmits<{ closed: [] }>();
const dialog = useTemplateRef("dialog");
const { busy, problem, attempt } = useAttempt();

function describe({ host, seats, game, automatic }: Room) {
  const others = [host, ...seats.flatMap((seat) => seat?.user ?? [])].filter(({ id }) => id !== userId.value);
  return [cardOf(game).title(), automatic && msg("automatic"), namesOf(others)].filter(Boolean).join(" · ");
}

async function close(code: string) {
  const question = { title: msg("closeNamedTitle", { code }), text: msg("closeText"), yes: msg("close") };
  if (!(await dialog.value?.ask(question))) return;
  await attempt(async () => {
    await closeRoomIfOpen(code);
    emit("closed");
  });
}
</script>

<template>
  <ul class="small">
    <li v-for="room in rooms" :key="room.code" class="row">
      <RouterLink class="code" :to="roomPath(room.code)">{{ room.code }}</RouterLink>
      <span class="about truncate" :title="describe(room)">{{ describe(room) }}</span>
      <span class="muted tabular-nums">{{ room.seats.filter(Boolean).length }}/{{ room.seats.length }}</span>
      <button
        :class="{ foreign: room.host.id !== userId }"
        :aria-label="msg('closeNamed', { code: room.code })"
        :title="msg('close')"
        :disabled="busy"
        @click="close(room.code)"
      >
        <AppIcon name="close" />
      </button>
    </li>
  </ul>
  <ProblemNote :problem />
  <ConfirmDialog ref="dialog" />
</template>

<style scoped>
ul {
  min-width: 0;
}
li {
  flex-wrap: nowrap;
}
.code {
  padding-block: 4px;
  font-family: var(--font-code);
  font-weight: 700;
}
.about {
  flex: 1;
  width: 0;
}
button {
  display: grid;
  padding: 8px;
  border: 0;
  background: none;
  color: var(--muted);
  cursor: pointer;
}
button:hover {
  color: var(--bad);
}
.foreign {
  visibility: hidden;
}
</style>

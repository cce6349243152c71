<script setup lang="ts">
/** The ways into a room that exists: its code, or the list of one's own. */
import { ref } from "vue";
import { useRouter } from "vue-router";
import { api, reply } from "@/api/client";
import { useAttempt, useLoad } from "@/api/requests";
import { roomPath } from "@/play/places";
import ProblemNote from "@/ui/ProblemNote.vue";
import { fetchRoom } from "./requests";
import { say } from "./words";

const { game } = defineProps<{ game: string }>();
const router = useRouter();
const mine = useLoad(async () => (await reply(api.GET("/api/v1/rooms"))).filter((room) => room.game === game));
const { busy, problem, attempt } = useAttempt();

const typed = ref("");
async function join() {
  // A whole link may be pasted.
  const room = await fetchRoom(/\/rooms\/(\w+)/.exec(typed.value)?.[1] ?? (typed.value.replace(/[./]/g, "") || "-"));
  await router.push(roomPath(room.code));
}
</script>

<template>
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
</template>

<style scoped>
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
</style>

<script setup lang="ts">
import { computed, onUnmounted, ref } from "vue";
import { useRouter } from "vue-router";
import { userId } from "@/accounts/session";
import { useAttempt } from "@/api/requests";
import type { Schemas } from "@/api/types";
import { earnsTrophies, roomPath } from "@/play/places";
import { table } from "@/play/table";
import BusyDots from "@/ui/BusyDots.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import { askRematch, setReady } from "./requests";
import { namesOf } from "./room";
import { say } from "./words";

const props = defineProps<{
  match: number;
  /** Those who have asked for it. */
  wishers: Schemas["User"][];
  inRoom?: boolean;
}>();
const { currentRoute } = useRouter();
const { busy, problem, attempt } = useAttempt();

/** The room in which the server has seated everyone again. */
const code = ref<string>();
const ask = async () => (code.value = (await askRematch(props.match)).code);
const asked = computed(() => (props.inRoom ? props.wishers.some(({ id }) => id === userId.value) : !!code.value));
const others = computed(() => namesOf(props.wishers.filter(({ id }) => id !== userId.value)));

// Whoever walks away must not be pulled into a match that is accepted later.
onUnmounted(() => {
  if (!code.value || table.sitting?.room === code.value || currentRoute.value.path === roomPath(code.value)) return;
  setReady(code.value, false).catch(() => undefined);
});
</script>

<template>
  <p v-if="asked" class="rematch note row" role="status">
    <BusyDots />
    {{ say("asked") }}
    <RouterLink v-if="code && !inRoom" :to="roomPath(code)">{{ say("open") }}</RouterLink>
  </p>
  <template v-else>
    <p v-if="others" class="rematch note good" role="status">
      {{ say(earnsTrophies(table.sitting?.game) ? "offeredForTrophies" : "offered", { names: others }) }}
    </p>
    <button
      class="button"
      :class="inRoom ? 'again primary large' : ['rematch', { primary: others }]"
      :disabled="busy || table.link !== 'open'"
      @click="attempt(ask)"
    >
      {{ say(others ? "accept" : "rematch") }}
    </button>
  </template>
  <ProblemNote class="rematch" :problem />
</template>

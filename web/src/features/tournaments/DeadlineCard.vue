<script setup lang="ts">
/** The viewer's deadline, with a countdown by the server's clock, since a phone's may be wrong. */
import { useIntervalFn } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import { msg } from "./messages";
import { duration, zonedTime } from "./time";
import type { Tournament } from "./tournament";

const URGENT_SECONDS = 3600;

const { tournament } = defineProps<{ tournament: Tournament }>();
const now = ref(Date.now());
useIntervalFn(() => (now.value = Date.now()), 1000);
const serverAhead = ref(0);
watch(
  () => tournament.server_time,
  (time) => (serverAhead.value = Date.parse(time) - Date.now()),
  { immediate: true },
);

const secondsUntil = (moment: string) => (Date.parse(moment) - now.value - serverAhead.value) / 1000;
const left = computed(() => secondsUntil(tournament.my_deadline));
const extended = computed(() => Date.parse(tournament.my_deadline) > Date.parse(tournament.deadline));
const waitsForOthers = computed(() => Date.parse(tournament.starts_at) > Date.parse(tournament.my_deadline));
</script>

<template>
  <section class="deadline card field">
    <template v-if="tournament.top">
      <h2>{{ msg("deadline.stage", { count: tournament.top }) }}</h2>
      <p v-if="left > 0">{{ msg("deadline.notBefore", { time: zonedTime(tournament.deadline) }) }}</p>
      <p class="muted small">{{ msg("deadline.afterStage") }}</p>
    </template>
    <template v-else>
      <div class="row spread">
        <h2>{{ msg(extended ? "deadline.extended" : "deadline.title") }}</h2>
        <span class="badge tabular-nums" :class="left < URGENT_SECONDS ? 'bad' : 'good'" role="timer">
          {{ left > 0 ? msg("deadline.left", { time: duration(left) }) : msg("deadline.passed") }}
        </span>
      </div>
      <time :datetime="tournament.my_deadline">{{ zonedTime(tournament.my_deadline) }}</time>
      <p v-if="extended" class="muted small">{{ msg("deadline.others", { time: zonedTime(tournament.deadline) }) }}</p>
      <p v-if="tournament.status !== 'open'" class="note warn">{{ msg("deadline.afterStart") }}</p>
      <p v-else-if="waitsForOthers" class="muted small">
        {{ msg("deadline.waits", { time: zonedTime(tournament.starts_at) }) }}
      </p>
    </template>
  </section>
</template>

<style scoped>
time {
  font-size: 1.1rem;
}
/* The countdown's length changes each second, and wrapping would move the buttons below it. */
@media (width < 600px) {
  .row {
    flex-direction: column;
    align-items: start;
  }
}
</style>

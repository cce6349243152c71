<script setup lang="ts">
/** What the user can do from the position on the board: play on against the engine, or try a bot. */
import { computed, inject } from "vue";
import { routerKey } from "vue-router";
import BotAtPosition from "@/features/positions/BotAtPosition.vue";
import { msg } from "./messages";
import type { Review } from "./review";

const { review } = defineProps<{ review: Review }>();
const { SeatMark } = review.client;
/** `kob view` has no router, and no site that could run a bot. */
const onSite = !!inject(routerKey, null);
/** A position that has ended has no moves, so the one before it stands in. */
const inputs = computed(() => review.shown.inputs.slice(0, review.shown.frame?.places ? -1 : undefined));
</script>

<template>
  <div v-if="review.variation?.kind !== 'play'" class="field">
    <span class="label">{{ msg("playAs") }}</span>
    <div class="sides small">
      <button
        v-for="(name, seat) in review.names"
        :key="seat"
        class="button"
        :disabled="!review.shown.frame"
        :aria-label="msg('playAsName', { name })"
        @click="review.open({ kind: 'play', inputs, seat })"
      >
        <SeatMark :seat />
        <span class="truncate">{{ name }}</span>
      </button>
    </div>
  </div>
  <BotAtPosition
    v-if="onSite && review.shown.frame"
    :replay="review.replay"
    :game="review.client"
    :inputs="review.shown.inputs"
    :acting="review.shown.frame.acting"
    :names="review.names"
    :choices="review.choices"
    @started="review.shown.pause?.()"
  />
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px;
}
.button {
  padding-inline: 8px;
}
</style>

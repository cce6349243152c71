<script setup lang="ts">
/** How long the settings in the form would take, for a number of entrants that the organiser can change. */
import { keepPreviousData, useQuery } from "@tanstack/vue-query";
import { refDebounced } from "@vueuse/core";
import { computed, ref } from "vue";
import { api, unwrap } from "@/shared/api/client";
import EstimateText from "../EstimateText.vue";
import { msg } from "./messages";
import type { Settings } from "./settings";

const { settings, entrants } = defineProps<{ settings: Settings; entrants: number }>();
const expected = ref(entrants);

const within = (value: number | "" | undefined, least: number, most: number) =>
  value && Number.isInteger(value) && value >= least && value <= most ? value : undefined;

const query = refDebounced(
  computed(() => ({
    game: settings.game,
    format: settings.format,
    games: within(settings.games, 1, 1000) ?? 0,
    entrants: within(settings.top ?? expected.value, 1, 100_000) ?? 0,
    rounds: settings.format === "swiss" ? within(settings.rounds, 1, 30) : undefined,
    move_ms: within(settings.moveMs, 10, 10_000),
    baselines: settings.baselines.length,
    house: settings.baselines.flatMap(({ house }) => house ?? []),
  })),
  250,
);
const complete = computed(() => !!query.value.games && !!query.value.entrants);
const { state: estimate } = useQuery({
  queryKey: ["tournament-estimate", query],
  queryFn: () => unwrap(api.GET("/api/v1/tournament-estimate", { params: { query: query.value } })),
  enabled: complete,
  placeholderData: keepPreviousData,
});
</script>

<template>
  <div class="estimate note field">
    <label v-if="settings.top === undefined" class="row">
      {{ msg("expected") }}
      <input v-model="expected" class="input" type="number" inputmode="numeric" min="1" />
    </label>
    <div class="field" role="status">
      <template v-if="complete && estimate.data">
        <EstimateText :estimate="estimate.data" />
        <p v-if="query.entrants > estimate.data.max_entrants" class="note warn">
          {{ msg("tooMany", { limit: estimate.data.max_entrants }) }}
        </p>
      </template>
    </div>
  </div>
</template>

<style scoped>
.estimate {
  color: inherit;
}
.input {
  width: 6em;
  min-height: 34px;
  padding-block: 2px;
}
</style>

<script setup lang="ts">
/** The form that starts a duel against a league bot. */
import { useQuery } from "@tanstack/vue-query";
import { whenever } from "@vueuse/core";
import { reactive } from "vue";
import { fetchEntry, nameOf } from "@/features/league/entries";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import LoadState from "@/shared/ui/LoadState.vue";
import { msg } from "./messages";

const OFFERED = 100;
const MAX_GAMES = 1000;

const props = defineProps<{ game: string; challenged?: number; busy: boolean }>();
defineEmits<{ chosen: [settings: Schemas["NewDuel"]] }>();
const settings = reactive({ opponent: 0, games: 100, seed: 0, sprt: false });

const { state: league } = useQuery({
  queryKey: ["duel-opponents", props.game, props.challenged],
  queryFn: async () => {
    const page = await unwrap(api.GET("/api/v1/league", { params: { query: { game: props.game, limit: OFFERED } } }));
    const { challenged } = props;
    // The challenged entry may rank below this page, or have left since its link was made.
    if (challenged && !page.items.some(({ id }) => id === challenged)) {
      page.items.push(
        ...(await fetchEntry(challenged).then(
          (entry) => [entry],
          () => [],
        )),
      );
    }
    return page;
  },
});
whenever(
  () => league.data?.items,
  (entries) => (settings.opponent = (entries.find(({ id }) => id === props.challenged) ?? entries[0])?.id ?? 0),
  { immediate: true, once: true },
);
</script>

<template>
  <LoadState v-slot="{ data }" :query="league">
    <form class="card stack" @submit.prevent="$emit('chosen', { ...settings })">
      <p class="muted small">{{ msg("about") }}</p>
      <div class="field">
        <label class="label" for="duel-opponent">{{ msg("opponent") }}</label>
        <select id="duel-opponent" v-model="settings.opponent" class="input">
          <option v-for="entry in data.items" :key="entry.id" :value="entry.id">
            {{ [nameOf(entry), entry.user?.username, entry.rating].filter(Boolean).join(" · ") }}
          </option>
        </select>
        <RouterLink v-if="data.next" class="small" :to="`/league?game=${game}`">{{ msg("more") }}</RouterLink>
      </div>
      <div class="row even">
        <label class="field">
          <span class="label">{{ msg("games") }}</span>
          <input v-model="settings.games" class="input" type="number" min="1" :max="MAX_GAMES" required />
        </label>
        <label class="field">
          <span class="label">{{ msg("seed") }}</span>
          <input v-model="settings.seed" class="input" type="number" min="0" :max="Number.MAX_SAFE_INTEGER" required />
        </label>
      </div>
      <label class="sprt small">
        <input v-model="settings.sprt" type="checkbox" />
        {{ msg("sprt") }}
      </label>
      <button class="button primary" :disabled="busy">{{ msg("start") }}</button>
    </form>
  </LoadState>
</template>

<style scoped>
.sprt {
  display: flex;
  align-items: center;
  gap: 8px;
}
.sprt input {
  flex: none;
  width: 20px;
  height: 20px;
  margin: 0;
}
</style>

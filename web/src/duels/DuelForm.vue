<script setup lang="ts">
import { reactive } from "vue";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import type { Schemas } from "@/api/types";
import { fetchEntry, nameOf } from "@/league/entries";
import LoadState from "@/ui/LoadState.vue";
import { say } from "./words";

const OFFERED = 100;
const MAX_GAMES = 1000;

const props = defineProps<{ game: string; challenged?: number; busy: boolean }>();
defineEmits<{ chosen: [wish: Schemas["NewDuel"]] }>();
const wish = reactive({ opponent: 0, games: 100, seed: 0, sprt: false });

const league = useLoad(async () => {
  const page = await reply(api.GET("/api/v1/league", { params: { query: { game: props.game, limit: OFFERED } } }));
  const { challenged } = props;
  // It may rank below this page, or have left since its link was made.
  if (challenged && !page.items.some(({ id }) => id === challenged)) {
    page.items.push(
      ...(await fetchEntry(challenged).then(
        (entry) => [entry],
        () => [],
      )),
    );
  }
  wish.opponent = (page.items.find(({ id }) => id === challenged) ?? page.items[0])?.id ?? 0;
  return page;
});
</script>

<template>
  <LoadState v-slot="{ data }" :load="league">
    <form class="card stack" @submit.prevent="$emit('chosen', { ...wish })">
      <p class="muted small">{{ say("about") }}</p>
      <div class="field">
        <label class="label" for="duel-opponent">{{ say("opponent") }}</label>
        <select id="duel-opponent" v-model="wish.opponent" class="input">
          <option v-for="entry in data.items" :key="entry.id" :value="entry.id">
            {{ [nameOf(entry), entry.user?.username, entry.rating].filter(Boolean).join(" · ") }}
          </option>
        </select>
        <RouterLink v-if="data.next" class="small" :to="`/league?game=${game}`">{{ say("more") }}</RouterLink>
      </div>
      <div class="row even">
        <label class="field">
          <span class="label">{{ say("games") }}</span>
          <input v-model="wish.games" class="input" type="number" min="1" :max="MAX_GAMES" required />
        </label>
        <label class="field">
          <span class="label">{{ say("seed") }}</span>
          <input v-model="wish.seed" class="input" type="number" min="0" :max="Number.MAX_SAFE_INTEGER" required />
        </label>
      </div>
      <label class="sprt small">
        <input v-model="wish.sprt" type="checkbox" />
        {{ say("sprt") }}
      </label>
      <button class="button primary" :disabled="busy">{{ say("start") }}</button>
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

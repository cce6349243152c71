<script setup lang="ts">
/** The form's fields for the languages, the starter project and the baselines. */
import { useQuery } from "@tanstack/vue-query";
import { computed, useId } from "vue";
import { myBotsQuery } from "@/features/bots/queries";
import { findGame, games } from "@/games/catalog";
import { houseTitle } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import { msg as shared } from "../messages";
import { useLanguages, type Tournament } from "../tournament";
import { msg } from "./messages";
import { KEPT_STARTER } from "./settings";

const MAX_BASELINES = 8;

const { game, existing } = defineProps<{ game: string; existing?: Tournament }>();
const allowed = defineModel<string[] | null>("languages", { required: true });
const starter = defineModel<number | null>("starter", { required: true });
const baselines = defineModel<Schemas["BaselineChoice"][]>("baselines", { required: true });
const id = useId();

const { languages: known } = useLanguages();
const ticked = computed({
  get: () => allowed.value ?? known.value.map(({ name }) => name),
  set: (names) => (allowed.value = names.length === known.value.length ? null : names),
});

// The starter may be written in another tab while this form waits.
const { state: myBots } = useQuery({ ...myBotsQuery, refetchOnWindowFocus: true });
const bots = computed(() => myBots.data?.filter((bot) => bot.game === game) ?? []);

const candidates = computed(() => [
  ...(findGame(games.value, game)?.house_bots ?? []).map((house) => ({ value: { house }, label: houseTitle(house) })),
  ...(existing?.baselines ?? []).flatMap(({ id, house, title }) =>
    house ? [] : { value: { id }, label: msg("kept", { title }) },
  ),
  ...bots.value.filter((bot) => bot.compiles).map(({ id, title }) => ({ value: { bot_id: id }, label: title })),
]);
const isFull = (value: Schemas["BaselineChoice"]) =>
  baselines.value.length >= MAX_BASELINES &&
  !baselines.value.some((each) => JSON.stringify(each) === JSON.stringify(value));
</script>

<template>
  <div class="field">
    <label class="label" :for="id">{{ msg("starter") }}</label>
    <select :id v-model="starter" class="input" :aria-describedby="`${id}-hint`">
      <option :value="null">{{ msg("noStarter") }}</option>
      <option v-if="existing?.starter" :value="KEPT_STARTER">
        {{ msg("kept", { title: existing.starter.title }) }}
      </option>
      <option v-for="bot in bots" :key="bot.id" :value="bot.id">{{ bot.title }}</option>
    </select>
    <p :id="`${id}-hint`" class="muted small">
      {{ msg("starterHint") }}
      <a :href="`/bots/new?game=${game}`" target="_blank">{{ msg("writeOne") }}</a>
    </p>
  </div>
  <fieldset>
    <legend class="label">{{ shared("rules.baselines") }}</legend>
    <label v-for="{ value, label } in candidates" :key="JSON.stringify(value)">
      <input v-model="baselines" type="checkbox" :value :disabled="isFull(value)" />
      {{ label }}
    </label>
    <p class="muted small">{{ msg("baselinesHint", { limit: MAX_BASELINES }) }}</p>
  </fieldset>
  <fieldset>
    <legend class="label">{{ shared("rules.languages") }}</legend>
    <label v-for="{ name, label, available } in known" :key="name">
      <input v-model="ticked" type="checkbox" :value="name" />
      {{ available ? label : msg("notInstalled", { label }) }}
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  padding: 0;
}
fieldset label {
  display: inline-block;
  padding: 6px 14px 6px 0;
  overflow-wrap: anywhere;
}
</style>

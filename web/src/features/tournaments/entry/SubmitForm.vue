<script setup lang="ts">
/** Chooses one of the user's bots and submits it. The editor sends users here with `?bot=`. */
import { computed, onMounted, ref, useId, useTemplateRef } from "vue";
import { useRoute } from "vue-router";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { useLanguages, useTournamentChange, type Tournament } from "../tournament";
import { msg } from "./messages";
import type { Submission } from "./submission";

type Bot = Schemas["BotSummary"];

const { tournament, bots, entry, latest } = defineProps<{
  tournament: Tournament;
  bots: Bot[];
  entry: Submission | null;
  /** The last submission, whether or not it counts. */
  latest: Submission | null;
  submit: (botId: number) => Promise<unknown>;
}>();
const { labelOf } = useLanguages();
const { busy, problem, change } = useTournamentChange();
const id = useId();
const form = useTemplateRef("form");

const picked = ref(Number(useRoute().query.bot) || undefined);
onMounted(() => picked.value && form.value?.scrollIntoView({ block: "center" }));

function obstacle(bot: Bot) {
  if (tournament.languages?.includes(bot.language) === false)
    return msg("wrongLanguage", { language: labelOf(bot.language) });
  return bot.compiles ? undefined : msg("uncompiled");
}

const newestFirst = computed(() =>
  [...bots].sort((one, other) => Date.parse(other.updated_at) - Date.parse(one.updated_at)),
);
const chosen = computed(() => {
  const all = newestFirst.value;
  return all.find((bot) => bot.id === (picked.value ?? latest?.bot_id)) ?? all.find((bot) => !obstacle(bot)) ?? all[0];
});
const isEntered = computed(
  () => latest === entry && chosen.value?.id === entry?.bot_id && chosen.value?.version === entry?.version,
);
</script>

<template>
  <form ref="form" class="card stack" @submit.prevent="change(async () => chosen && submit(chosen.id))">
    <h2>{{ msg(entry ? "replaceTitle" : "submitTitle") }}</h2>
    <div v-if="chosen" class="field">
      <label class="label" :for="id">{{ msg("bot") }}</label>
      <select
        :id
        class="input"
        :value="chosen.id"
        @change="picked = Number(($event.target as HTMLSelectElement).value)"
      >
        <option v-for="bot in newestFirst" :key="bot.id" :value="bot.id">{{ t("player.version", bot) }}</option>
      </select>
      <p v-if="obstacle(chosen)" class="note bad">{{ obstacle(chosen) }}</p>
      <p v-else-if="isEntered" class="muted small">{{ msg("isEntered") }}</p>
      <RouterLink
        v-if="chosen.id !== entry?.bot_id"
        class="edit small"
        :to="`/bots/${chosen.id}?tournament=${tournament.id}`"
      >
        {{ msg("edit") }}
      </RouterLink>
    </div>
    <p v-else class="muted small">{{ msg("noBots") }}</p>
    <p class="small">
      {{ msg("frozen") }}
      <strong>{{ msg("staffRead") }}</strong>
    </p>
    <ProblemNote :problem />
    <button class="button primary" :disabled="busy || !chosen || !!obstacle(chosen) || isEntered">
      {{ msg(entry ? "replace" : "submit") }}
    </button>
  </form>
</template>

<style scoped>
.edit {
  align-self: start;
  padding-block: 4px;
}
</style>

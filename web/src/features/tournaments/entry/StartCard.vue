<script setup lang="ts">
/** The first step: a new bot, from the tournament's starter project if it has one. */
import { computed } from "vue";
import { useRouter } from "vue-router";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { saveFile } from "@/shared/ui/saveFile";
import { inTournament, useLanguages, type Tournament } from "../tournament";
import { msg } from "./messages";

const { tournament } = defineProps<{
  tournament: Tournament;
  hasBots: boolean;
  /** Whether the user has entered already, so that this is no longer the first step. */
  again?: boolean;
}>();
const router = useRouter();
const { labelOf } = useLanguages();
const { busy, problem, attempt } = useAttempt();

/** The editor starts in Python unless it is told otherwise. */
const language = computed(() => (tournament.languages?.includes("python") ? undefined : tournament.languages?.[0]));

async function copy() {
  const bot = await unwrap(api.POST("/api/v1/tournaments/{tournament_id}/starter/copy", inTournament(tournament)));
  await router.push(`/bots/${bot.id}?tournament=${tournament.id}`);
}

async function download() {
  const call = api.GET("/api/v1/tournaments/{tournament_id}/starter.zip", {
    ...inTournament(tournament),
    parseAs: "blob",
  });
  saveFile(`starter-${tournament.id}.zip`, await unwrap(call));
}
</script>

<template>
  <section class="card stack">
    <h2>{{ msg(again ? "starter" : "write") }}</h2>
    <template v-if="tournament.starter">
      <p class="small">
        {{ msg("starterText", { title: tournament.starter.title, language: labelOf(tournament.starter.language) }) }}
      </p>
      <div class="row even">
        <button class="button" :class="{ primary: !hasBots }" :disabled="busy" @click="attempt(copy)">
          {{ msg("useStarter") }}
        </button>
        <button class="button" :disabled="busy" @click="attempt(download)">
          <AppIcon name="download" />
          {{ msg("download") }}
        </button>
      </div>
      <ProblemNote :problem />
    </template>
    <template v-else>
      <p class="small">{{ msg("writeText") }}</p>
      <RouterLink
        class="button"
        :class="{ primary: !hasBots }"
        :to="{ path: '/bots/new', query: { game: tournament.game, tournament: tournament.id, language } }"
      >
        {{ t("lobby.writeBot") }}
      </RouterLink>
    </template>
  </section>
</template>

<script setup lang="ts">
/** The user's own entry: how to get started, what was submitted, and how to replace or withdraw it. */
import { useQuery } from "@tanstack/vue-query";
import { computed, nextTick, useTemplateRef, watch } from "vue";
import { useRoute } from "vue-router";
import { myBotsQuery } from "@/features/bots/queries";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { BUSY_POLL_MS, inTournament, useTournamentChange, type Tournament } from "../tournament";
import { msg } from "./messages";
import StartCard from "./StartCard.vue";
import { isUnsettled } from "./submission";
import SubmissionDetails from "./SubmissionDetails.vue";
import SubmitForm from "./SubmitForm.vue";

const { tournament } = defineProps<{ tournament: Tournament }>();
const route = useRoute();
const key = ["tournaments", tournament.id, "entry"];
const { state } = useQuery({
  queryKey: key,
  queryFn: () => unwrap(api.GET("/api/v1/tournaments/{tournament_id}/entry", inTournament(tournament))),
  refetchInterval: ({ state: { data } }) => !!data && isUnsettled(data) && BUSY_POLL_MS,
  refetchOnWindowFocus: true,
});
watch([() => tournament.status, () => tournament.entered, () => tournament.baselines.length], () => invalidate(key));

const { state: myBots } = useQuery({ ...myBotsQuery, refetchOnWindowFocus: true });
const bots = computed(() => myBots.data?.filter((bot) => bot.game === tournament.game) ?? []);
const mayChange = computed(() => tournament.can_enter && (state.data?.entry?.disqualified_for ?? null) === null);

/** The submitted bot, if it has been saved again since. */
const newer = computed(() => {
  const latest = state.data?.replacement ?? state.data?.entry;
  return bots.value.find(({ id, version }) => id === latest?.bot_id && version > latest.version);
});
/** Forcing submits the bot as it is now, so it is offered only while that is what failed. */
const forcible = computed(() => {
  const failed = state.data?.replacement;
  return bots.value.find(
    ({ id, version }) => failed?.check.status === "failed" && id === failed.bot_id && version === failed.version,
  );
});

const { busy, problem, change } = useTournamentChange();
const confirmation = useTemplateRef("confirmation");
const heading = useTemplateRef("heading");

async function submit(bot_id: number, force = false) {
  await unwrap(
    api.PUT("/api/v1/tournaments/{tournament_id}/entry", { ...inTournament(tournament), body: { bot_id, force } }),
  );
  await invalidate(key);
  await nextTick();
  heading.value?.focus();
}

async function withdraw() {
  if (await confirmation.value?.ask({ title: msg("withdrawTitle"), text: msg("withdrawText"), yes: msg("withdraw") }))
    await change(() => unwrap(api.DELETE("/api/v1/tournaments/{tournament_id}/entry", inTournament(tournament))));
}
</script>

<template>
  <LoadState v-slot="{ data: { entry, replacement } }" :query="state">
    <section v-if="entry" class="entry card stack">
      <h2 ref="heading" tabindex="-1">{{ msg("yours") }}</h2>
      <p v-if="newer && mayChange" class="note warn">
        {{ msg("newer", { title: newer.title, version: newer.version }) }}
      </p>
      <p v-if="!tournament.can_enter && !tournament.top" class="note" role="status">{{ msg("closed") }}</p>
      <p v-if="replacement" class="note warn" role="status">
        {{ msg(replacement.check.status === "failed" ? "replacementFailed" : "replacementChecking") }}
      </p>
      <SubmissionDetails :tournament :submission="entry" counts />
      <ProblemNote :problem />
      <div v-if="mayChange" class="row">
        <RouterLink
          v-if="bots.some(({ id }) => id === entry.bot_id)"
          class="button"
          :to="`/bots/${entry.bot_id}?tournament=${tournament.id}`"
        >
          {{ msg("edit") }}
        </RouterLink>
        <button class="button danger" :disabled="busy" @click="withdraw">{{ msg("withdraw") }}</button>
      </div>
      <ConfirmDialog ref="confirmation" />
    </section>
    <section v-if="replacement" class="replacement card stack">
      <h2>{{ msg("replacement") }}</h2>
      <SubmissionDetails :tournament :submission="replacement" />
      <button
        v-if="forcible && mayChange"
        class="button"
        :disabled="busy"
        @click="change(() => submit(replacement.bot_id, true))"
      >
        {{ msg("force") }}
      </button>
    </section>
    <component
      :is="tournament.is_staff && !entry ? 'details' : 'div'"
      v-if="mayChange"
      :open="!!route.query.bot || undefined"
    >
      <summary v-if="tournament.is_staff && !entry">{{ msg("asStaff") }}</summary>
      <LoadState :query="myBots">
        <div class="stack">
          <StartCard v-if="!entry" :tournament :has-bots="!!bots.length" />
          <SubmitForm :tournament :bots :entry :latest="replacement ?? entry" :submit />
          <StartCard v-if="entry && tournament.starter" :tournament has-bots again />
        </div>
      </LoadState>
    </component>
    <p v-else-if="!entry && !tournament.is_staff && !tournament.top" class="note">{{ msg("missed") }}</p>
  </LoadState>
</template>

<style scoped>
h2 {
  outline: none;
  scroll-margin-top: 30px;
}
.note {
  overflow-wrap: anywhere;
}
</style>

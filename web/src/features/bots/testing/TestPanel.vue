<script setup lang="ts">
/** The editor's Test tab: chooses an opponent and starts a test run. */
import { useQuery } from "@tanstack/vue-query";
import { useSessionStorage } from "@vueuse/core";
import { computed, ref, useTemplateRef, watch } from "vue";
import { loadGame, loadInfo } from "@/games/catalog";
import { houseName } from "@/games/participants";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import { playsByHand } from "@/shared/live/match";
import { activeMatchId, playState, runningMatchId, startTestRun, stopMatch, testRunPending } from "@/shared/live/play";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import PageWorkNote from "@/shared/waiting/PageWorkNote.vue";
import { useEditing } from "../editing";
import { msg } from "../messages";
import TestBoard from "./TestBoard.vue";
import TestReview from "./TestReview.vue";

const { bot, game: gameName, compiled } = useEditing();
const { busy, problem, attempt } = useAttempt();
const panel = useTemplateRef("panel");
const confirmation = useTemplateRef("confirmation");
const seatedElsewhere = ref(false);
const pending = computed(() => busy.value || testRunPending.value);
/** The run was started by this panel's button, not by the one above the code. */
const startedHere = ref(false);

async function fetchOpponents() {
  const info = await loadInfo(gameName);
  const [game, mine] = await Promise.all([loadGame(info.name), unwrap(api.GET("/api/v1/bots"))]);
  const others = mine.filter((each) => each.game === info.name && each.playing_version && each.id !== bot.value?.id);
  const opponents = [
    ...info.house_bots.map((house) => ({ key: `house ${house}`, request: { house }, title: undefined })),
    ...others.map(({ id, title }) => ({ key: `bot ${id}`, request: { other_bot_id: id }, title })),
    { key: "myself", request: {}, title: undefined },
  ];

  return { info, game, opponents };
}

const opponent = useSessionStorage<string>("kob.opponent", "");
const { state: loaded } = useQuery({
  queryKey: ["test-opponents", gameName],
  queryFn: fetchOpponents,
});
watch(
  () => loaded.data?.opponents,
  (opponents) => {
    if (opponents && !opponents.some(({ key }) => key === opponent.value)) opponent.value = opponents[0]?.key;
  },
  { immediate: true, flush: "sync" },
);
// After a reload, the test run of another game's bot may still be going on.
const match = computed(() =>
  playState.match?.origin === "test" && playState.match.game === loaded.data?.info.name ? playState.match : undefined,
);

/**
 * Check whether a test run may start.
 * It leaves the queue and takes over the socket, which another tab may be using.
 */
async function mayStart(leavingAgreed: boolean): Promise<"yes" | "agreed" | "no"> {
  const { match: running, queued } = await unwrap(api.GET("/api/v1/me/activity"));
  seatedElsewhere.value = false;
  if (running && running.id !== playState.match?.id) {
    const params = { path: { match_id: running.id } };
    seatedElsewhere.value = (await unwrap(api.GET("/api/v1/matches/{match_id}", { params }))).origin !== "test";
    if (seatedElsewhere.value) return "no";
  }
  if (leavingAgreed || !(queued || playState.queue)) return "yes";
  const question = { title: msg("test.leaveTitle"), text: msg("test.leaveText"), yes: msg("test.leaveYes") };
  return (await confirmation.value?.ask(question)) ? "agreed" : "no";
}

function run(here = false) {
  startedHere.value = here;
  void attempt(async () => {
    const bot_id = await compiled();
    const answer = await mayStart(false);
    if (answer === "no") return;
    // While the question was open, a match may have begun or another tab may have saved.
    if (answer === "agreed" && (await compiled().then(() => mayStart(true))) === "no") return;
    const opponents = (loaded.data ?? (await loaded.refetch({ throwOnError: true })).data)?.opponents ?? [];
    // The author may have left during the compile.
    if (panel.value) startTestRun({ bot_id, ...opponents.find(({ key }) => key === opponent.value)?.request });
  });
}

watch(
  () => match.value?.id,
  () => {
    if (!match.value) return;
    // Move the focus, or the keys that steer would type into the code.
    if (playsByHand(match.value)) panel.value?.focus({ preventScroll: true });
    panel.value?.scrollIntoView({ block: "nearest" });
  },
  { flush: "post" },
);
// Compile errors are shown with the code, so the page stays there.
watch(
  problem,
  (shown) => shown && shown.code !== "source.uncompiled" && panel.value?.scrollIntoView({ block: "nearest" }),
  { flush: "post" },
);
defineExpose({ run });
</script>

<template>
  <div ref="panel" class="test stack" tabindex="-1">
    <LoadState v-slot="{ data: { game, opponents } }" :query="loaded">
      <div class="controls row">
        <label class="label" for="opponent">{{ msg("test.opponent") }}</label>
        <select id="opponent" v-model="opponent" class="input">
          <option v-for="{ key, request, title } in opponents" :key :value="key">
            {{
              title ??
              ("house" in request ? t("player.houseBot", { level: houseName(request.house) }) : msg("test.myself"))
            }}
          </option>
        </select>
        <button v-if="match && runningMatchId" class="button" @click="stopMatch">{{ msg("test.stop") }}</button>
        <button v-else class="button" :disabled="pending || playState.starting" @click="run(true)">
          {{ msg("test.run") }}
        </button>
      </div>
      <PageWorkNote v-if="pending && startedHere" />
      <ProblemNote :problem="problem ?? playState.problem" />
      <p v-if="activeMatchId || seatedElsewhere" class="note warn">{{ msg("test.seated") }}</p>
      <p v-if="playState.connection === 'lost' || playState.connection === 'replaced'" class="note warn" role="alert">
        {{ t(playState.connection === "lost" ? "connection.reconnecting" : "connection.replacedText") }}
      </p>
      <template v-if="match">
        <TestReview v-if="match.summary?.result" :key="match.id" :match :game />
        <TestBoard v-else :key="`live ${match.id}`" :match :game />
      </template>
      <EmptyState v-else icon="play" :title="msg('test.empty')" :text="msg('test.emptyText')" />
    </LoadState>
    <ConfirmDialog ref="confirmation" />
  </div>
</template>

<style scoped>
.test {
  gap: 10px;
  outline: none;
  scroll-margin: 8px;
}
.controls {
  flex-wrap: nowrap;
  white-space: nowrap;
}
/* Leaves the top of the log in sight on a laptop. */
@media (width >= 820px) {
  .test :deep(.board-frame) {
    align-self: center;
    width: min(100%, max(300px, 100dvh - 440px));
  }
}
/* On a phone held sideways, the board fits under the toolbar and the rest goes beside it. */
@media (height < 500px) and (width >= 540px) {
  .test:has(.board-frame) {
    display: grid;
    grid-template-columns: calc(100dvh - 104px) minmax(0, 1fr);
    gap: 0 10px;
  }
  .test > :deep(*) {
    grid-column: 2;
    margin-bottom: 8px;
  }
  .test > :deep(.board-frame) {
    grid-area: 1 / 1 / span 20;
    align-self: start;
    width: 100%;
  }
}
select {
  min-width: 0;
}
</style>

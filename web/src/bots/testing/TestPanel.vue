<script setup lang="ts">
import { useSessionStorage } from "@vueuse/core";
import { computed, ref, useTemplateRef, watch } from "vue";
import { api, reply } from "@/api/client";
import { useAttempt, useLoad } from "@/api/requests";
import { loadGame, loadInfo } from "@/games/catalog";
import { t } from "@/i18n";
import { houseName } from "@/matches/contenders";
import { playsByHand } from "@/play/sitting";
import { awaitedId, runningId, startTestRun, stopMatch, table } from "@/play/table";
import ConfirmDialog from "@/ui/ConfirmDialog.vue";
import EmptyState from "@/ui/EmptyState.vue";
import LoadState from "@/ui/LoadState.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import { useEditing } from "../editing";
import { say } from "../words";
import TestBoard from "./TestBoard.vue";
import TestReview from "./TestReview.vue";

const { bot, game: gameName, compiled } = useEditing();
const { busy, problem, attempt } = useAttempt();
const panel = useTemplateRef("panel");
const confirmation = useTemplateRef("confirmation");
const seatedElsewhere = ref(false);

async function fetchRivals() {
  const info = await loadInfo(gameName);
  const [game, mine] = await Promise.all([loadGame(info.name), reply(api.GET("/api/v1/bots"))]);
  const others = mine.filter((each) => each.game === info.name && each.playing_version && each.id !== bot.value?.id);
  const rivals = [
    ...info.house_bots.map((house) => ({ key: `house ${house}`, wish: { house }, title: undefined })),
    ...others.map(({ id, title }) => ({ key: `bot ${id}`, wish: { other_bot_id: id }, title })),
    { key: "myself", wish: {}, title: undefined },
  ];
  if (!rivals.some(({ key }) => key === opponent.value)) opponent.value = rivals[0]?.key;
  return { info, game, rivals };
}

const opponent = useSessionStorage<string>("kob.opponent", "");
const loaded = useLoad(fetchRivals);
// After a reload, the test run of another game's bot may still be going on.
const sitting = computed(() =>
  table.sitting?.origin === "test" && table.sitting.game === loaded.data?.info.name ? table.sitting : undefined,
);

/** A test run leaves the queue and takes over the user's socket, and another tab may be using either. */
async function mayStart(leavingAgreed: boolean): Promise<"yes" | "agreed" | "no"> {
  const { match, queued } = await reply(api.GET("/api/v1/me/activity"));
  seatedElsewhere.value = false;
  if (match && match.id !== table.sitting?.id) {
    const params = { path: { match_id: match.id } };
    seatedElsewhere.value = (await reply(api.GET("/api/v1/matches/{match_id}", { params }))).origin !== "test";
    if (seatedElsewhere.value) return "no";
  }
  if (leavingAgreed || !(queued || table.queue)) return "yes";
  const question = { title: say("test.leaveTitle"), text: say("test.leaveText"), yes: say("test.leaveYes") };
  return (await confirmation.value?.ask(question)) ? "agreed" : "no";
}

function run() {
  void attempt(async () => {
    const bot_id = await compiled();
    const answer = await mayStart(false);
    if (answer === "no") return;
    // While the question was open, a match may have begun or another tab may have saved.
    if (answer === "agreed" && (await compiled().then(() => mayStart(true))) === "no") return;
    const { rivals } = loaded.data ?? (await fetchRivals());
    // The author may have left during the compile.
    if (panel.value) startTestRun({ bot_id, ...rivals.find(({ key }) => key === opponent.value)?.wish });
  });
}

watch(
  () => sitting.value?.id,
  () => {
    if (!sitting.value) return;
    // Or the keys that steer would type into the code.
    if (playsByHand(sitting.value)) panel.value?.focus({ preventScroll: true });
    panel.value?.scrollIntoView({ block: "nearest" });
  },
  { flush: "post" },
);
watch(problem, (shown) => shown && panel.value?.scrollIntoView({ block: "nearest" }), { flush: "post" });
defineExpose({ run });
</script>

<template>
  <div ref="panel" class="test stack" tabindex="-1">
    <LoadState v-slot="{ data: { game, rivals } }" :load="loaded">
      <div class="controls row">
        <label class="label" for="opponent">{{ say("test.opponent") }}</label>
        <select id="opponent" v-model="opponent" class="input">
          <option v-for="{ key, wish, title } in rivals" :key :value="key">
            {{
              title ?? ("house" in wish ? t("player.houseBot", { level: houseName(wish.house) }) : say("test.myself"))
            }}
          </option>
        </select>
        <button v-if="sitting && runningId" class="button" @click="stopMatch">{{ say("test.stop") }}</button>
        <button v-else class="button" :disabled="busy || table.starting" @click="run">{{ say("test.run") }}</button>
      </div>
      <ProblemNote :problem="problem ?? table.problem" />
      <p v-if="awaitedId || seatedElsewhere" class="note warn">{{ say("test.seated") }}</p>
      <p v-if="table.link === 'lost' || table.link === 'replaced'" class="note warn" role="alert">
        {{ t(table.link === "lost" ? "link.reconnecting" : "link.replacedText") }}
      </p>
      <template v-if="sitting">
        <TestReview v-if="sitting.summary?.result" :key="sitting.id" :sitting :game />
        <TestBoard v-else :key="`live ${sitting.id}`" :sitting :game />
      </template>
      <EmptyState v-else icon="play" :title="say('test.empty')" :text="say('test.emptyText')" />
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
select {
  min-width: 0;
}
</style>

<script setup lang="ts">
/** One test position, with what the bot now does there. */
import { computed, ref, useTemplateRef, watch } from "vue";
import MoveTrial from "@/features/botLogs/MoveTrial.vue";
import type { Action } from "@/games/analysis";
import type { GameClient } from "@/games/interface";
import { describeFault } from "@/games/participants";
import { useAttempt } from "@/shared/api/attempt";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import { changeOf } from "./judging";
import { removePosition, setNote } from "./kept";
import { msg } from "./messages";
import PositionRow from "./PositionRow.vue";

const NAMED_MOVES = 3;
const TONES = { right: "good", wrong: "bad", fault: "warn" };

const props = defineProps<{
  kept: Schemas["KeptPosition"];
  number: number;
  botId: number;
  game: GameClient;
  prepare: () => Promise<unknown>;
}>();
const check = computed(() => props.kept.check);
const change = computed(() => changeOf(props.kept));
const nameOf = (action: unknown) => props.game.analysis?.nameMove(action as Action) ?? JSON.stringify(action);
const rightMoves = computed(() => {
  const moves = props.kept.right_moves.slice(0, NAMED_MOVES).map(nameOf).join(msg("separator"));
  const count = props.kept.right_moves.length - NAMED_MOVES;
  return count > 0 ? msg("andMore", { moves, count }) : moves;
});

const note = ref(props.kept.note);
watch(
  () => props.kept.note,
  (stored) => (note.value = stored),
);
const { busy, problem, attempt } = useAttempt();
const confirmation = useTemplateRef("confirmation");

async function remove() {
  const question = { title: msg("removeTitle", { number: props.number }), text: msg("removeText"), yes: msg("remove") };
  if (await confirmation.value?.ask(question)) await removePosition(props.botId, props.kept.id);
}
</script>

<template>
  <PositionRow
    :game
    :scene="kept.scene"
    :view="kept.view"
    :position="kept.position"
    :right="kept.right_moves"
    :played="check?.action"
  >
    <h3 class="label">{{ msg("heading", { number, step: kept.position.inputs.length + 1 }) }}</h3>
    <p class="row">
      <span class="badge" :class="check && TONES[check.verdict]">
        {{ msg(change === "nowRight" ? "change.nowRight" : `verdict.${check?.verdict ?? "waiting"}`) }}
      </span>
      <span v-if="change === 'broke'" class="badge bad">{{ msg("change.broke") }}</span>
    </p>
    <p v-if="kept.note">
      <strong>{{ kept.note }}</strong>
    </p>
    <p v-if="check && check.answer !== 'null'">
      {{ msg("answered", { move: check.fault ? check.answer : nameOf(check.action) }) }}
    </p>
    <p>{{ msg("rightMoves", { moves: rightMoves }) }}</p>
    <p v-if="kept.previous && (change || !check)" class="muted">
      {{ msg(`before.${kept.previous.verdict}`, { version: kept.previous.version }) }}
    </p>
    <template #below>
      <div v-if="check?.fault" class="note bad">
        <strong>{{ t("result.cause", { name: t("player.bot"), cause: describeFault(check.fault) }) }}</strong>
        <pre v-if="check.detail" tabindex="0">{{ check.detail }}</pre>
      </div>
      <details>
        <summary>{{ msg("more") }}</summary>
        <div class="more field">
          <p v-if="kept.played !== null" class="muted">{{ msg("played", { move: nameOf(kept.played) }) }}</p>
          <form class="row" @submit.prevent="attempt(() => setNote(botId, kept.id, note))">
            <TextField v-model="note" :label="msg('note')" name="note" :problem />
            <button class="button" :disabled="busy || note === kept.note">{{ msg("saveNote") }}</button>
          </form>
          <ProblemNote :problem />
          <MoveTrial :bot-id :position="kept.position" :prepare />
          <button class="button danger" :disabled="busy" @click="attempt(remove)">{{ msg("remove") }}</button>
        </div>
      </details>
      <ConfirmDialog ref="confirmation" />
    </template>
  </PositionRow>
</template>

<style scoped>
pre {
  max-height: 140px;
  overflow: auto;
  font-size: 0.8rem;
}
.more {
  gap: 8px;
}
form {
  align-items: end;
}
form > .field {
  flex: 1;
  min-width: 0;
}
</style>

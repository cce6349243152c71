<script setup lang="ts">
/** Asks staff for the reason of a ruling, and for a time if it needs one. It stays open if the server refuses. */
import { nextTick, ref, shallowRef, useTemplateRef } from "vue";
import { t } from "@/shared/i18n";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import DeadlineField from "./DeadlineField.vue";
import { msg } from "./messages";
import { localInput } from "./time";
import { useTournamentChange } from "./tournament";

interface Ruling {
  title: string;
  text: string;
  yes: string;
  reasonOptional?: boolean;
  /** The time to suggest, if one is asked for. */
  deadline?: Date;
  send(reason: string, deadline: string): Promise<unknown>;
}

const dialog = useTemplateRef("dialog");
const ruling = shallowRef<Ruling>();
const reason = ref("");
const deadline = ref("");
const { busy, problem, change } = useTournamentChange();

async function ask(asked: Ruling) {
  ruling.value = asked;
  reason.value = "";
  deadline.value = asked.deadline ? localInput(asked.deadline) : "";
  problem.value = undefined;
  await nextTick();
  dialog.value?.open();
}

async function send() {
  await ruling.value?.send(reason.value, deadline.value && new Date(deadline.value).toISOString());
  dialog.value?.close();
}

defineExpose({ ask });
</script>

<template>
  <ModalDialog ref="dialog" :title="ruling?.title" @close="ruling = undefined">
    <form v-if="ruling" class="stack" @submit.prevent="change(send)">
      <p class="muted">{{ ruling.text }}</p>
      <DeadlineField v-if="ruling.deadline" v-model="deadline" :label="msg('newDeadline')" :problem />
      <TextField
        v-model="reason"
        name="reason"
        maxlength="500"
        autocomplete="off"
        :label="msg(ruling.reasonOptional ? 'optionalReason' : 'reason')"
        :hint="msg('logged')"
        :required="!ruling.reasonOptional"
        :problem
      />
      <ProblemNote :problem />
      <div class="row even">
        <button type="button" class="button" @click="dialog?.close()">{{ t("state.cancel") }}</button>
        <button class="button primary" :disabled="busy">{{ ruling.yes }}</button>
      </div>
    </form>
  </ModalDialog>
</template>

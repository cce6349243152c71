<script setup lang="ts">
/** A dialog that asks for confirmation. `ask` resolves to the answer. */
import { ref, useTemplateRef } from "vue";
import { t } from "@/shared/i18n";
import ModalDialog from "./ModalDialog.vue";

interface Question {
  title: string;
  text: string;
  yes: string;
}

const dialog = useTemplateRef("dialog");
const question = ref<Question>();
let answer: ((yes: boolean) => void) | undefined;

function ask(asked: Question): Promise<boolean> {
  question.value = asked;
  dialog.value?.open();
  return new Promise((resolve) => (answer = resolve));
}

defineExpose({ ask });
</script>

<template>
  <ModalDialog ref="dialog" :title="question?.title" @close="answer?.(false)">
    <form method="dialog" class="stack">
      <p class="muted">{{ question?.text }}</p>
      <div class="row even">
        <button class="button">{{ t("state.cancel") }}</button>
        <button class="button danger" @click="answer?.(true)">{{ question?.yes }}</button>
      </div>
    </form>
  </ModalDialog>
</template>

<script setup lang="ts">
import { ref, useId, useTemplateRef } from "vue";
import { t } from "@/i18n";

interface Question {
  title: string;
  text: string;
  yes: string;
}

const dialog = useTemplateRef("dialog");
const question = ref<Question>();
const id = useId();

function ask(asked: Question): Promise<boolean> {
  const element = dialog.value;
  if (!element) return Promise.resolve(false);
  question.value = asked;
  element.returnValue = "";
  element.showModal();
  return new Promise((answer) =>
    element.addEventListener("close", () => answer(element.returnValue === "yes"), { once: true }),
  );
}

defineExpose({ ask });
</script>

<template>
  <dialog ref="dialog" class="card" :aria-labelledby="id">
    <form method="dialog" class="stack">
      <h2 :id>{{ question?.title }}</h2>
      <p class="muted">{{ question?.text }}</p>
      <div class="row even">
        <button class="button">{{ t("state.cancel") }}</button>
        <button class="button danger" value="yes">{{ question?.yes }}</button>
      </div>
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  width: 400px;
  color: inherit;
}
dialog::backdrop {
  background: var(--scrim);
}
</style>

<script setup lang="ts">
/** A dialog that opens when it is mounted, with a button that closes it. */
import { onMounted, useTemplateRef } from "vue";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import { msg } from "./messages";

defineProps<{ title: string }>();
const dialog = useTemplateRef("dialog");
onMounted(() => dialog.value?.open());
</script>

<template>
  <ModalDialog ref="dialog" class="dialog" :title>
    <div class="stack">
      <slot />
      <button class="button" @click="dialog?.close()">{{ msg("close") }}</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.dialog {
  --dialog-width: 440px;
}
</style>

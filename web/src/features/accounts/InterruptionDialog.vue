<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from "vue";
import { playState } from "@/shared/live/play";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import { currentActivity } from "./activity";
import { msg } from "./messages";

const props = defineProps<{ action: "logOut" | "changePassword" | "deleteAccount" }>();
const dialog = useTemplateRef("dialog");
const needed = ref(false);

/** Whether to go on. It asks the user only if the action could cut a match or a wait in the queue short. */
async function allows() {
  const { action } = props;
  // A new password ends only the other logins, and this tab holds the seat.
  if (action === "changePassword" && playState.connection === "open") return true;
  const activity = await currentActivity();
  if (!activity) return true;
  needed.value = true;
  await nextTick();
  return dialog.value?.ask({
    title: msg(`activity.${activity}`),
    text: msg(`${action}.${activity}`),
    yes: msg(`${action}.yes`),
  });
}

defineExpose({ allows });
</script>

<template>
  <ConfirmDialog v-if="needed" ref="dialog" />
</template>

<script setup lang="ts">
/** Asks before an action that ends a login, if that would cost a match or a place in the queue. */
import { nextTick, ref, useTemplateRef } from "vue";
import { playState } from "@/shared/live/play";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import { currentActivity } from "./activity";
import { msg } from "./messages";

const props = defineProps<{ action: "logOut" | "changePassword" | "deleteAccount" }>();
const dialog = useTemplateRef("dialog");
const needed = ref(false);

/** Return whether to go on. The user is asked only if the action could end a match or a wait in the queue. */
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

<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from "vue";
import { table } from "@/play/table";
import ConfirmDialog from "@/ui/ConfirmDialog.vue";
import { currentActivity } from "./activity";
import { say } from "./words";

const props = defineProps<{ action: "logOut" | "changePassword" | "deleteAccount" }>();
const dialog = useTemplateRef("dialog");
const needed = ref(false);

/** Whether to go on. It asks the user only if the action could cut a match or a wait in the queue short. */
async function allows() {
  const { action } = props;
  // A new password ends only the other logins, and this tab holds the seat.
  if (action === "changePassword" && table.link === "open") return true;
  const activity = await currentActivity();
  if (!activity) return true;
  needed.value = true;
  await nextTick();
  return dialog.value?.ask({
    title: say(`activity.${activity}`),
    text: say(`${action}.${activity}`),
    yes: say(`${action}.yes`),
  });
}

defineExpose({ allows });
</script>

<template>
  <ConfirmDialog v-if="needed" ref="dialog" />
</template>

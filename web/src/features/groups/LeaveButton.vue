<script setup lang="ts">
/** The button by which the user leaves a group. */
import { useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { userId } from "@/shared/session";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { aboutUser, type Group } from "./group";
import { msg } from "./messages";

const { group } = defineProps<{ group: Group }>();
const router = useRouter();
const confirmation = useTemplateRef("confirmation");
const { problem, attempt } = useAttempt();

async function leave() {
  const question = { title: msg("members.leave"), text: msg("members.leaveText"), yes: msg("members.leave") };
  if (!(await confirmation.value?.ask(question)) || !userId.value) return;
  await unwrap(api.DELETE("/api/v1/groups/{group_id}/members/{user_id}", aboutUser(group, userId.value)));
  await router.push("/groups");
}
</script>

<template>
  <ProblemNote :problem />
  <div>
    <button class="button danger" @click="attempt(leave)">{{ msg("members.leave") }}</button>
    <ConfirmDialog ref="confirmation" />
  </div>
</template>

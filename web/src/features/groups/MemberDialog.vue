<script setup lang="ts">
/** The dialog in which staff edit a member's details, change their role or remove them. It opens when mounted. */
import { computed, onMounted, reactive, useTemplateRef } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { dateAndTime, t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import { aboutUser, useGroupChange, type Group, type Member } from "./group";
import { msg } from "./messages";

const FIELDS = [
  { name: "real_name", label: "details.realName" },
  { name: "student_id", label: "details.studentId" },
  { name: "email", label: "details.email" },
] as const;

const { group, member } = defineProps<{ group: Group; member: Member }>();
const emit = defineEmits<{ close: [] }>();
const dialog = useTemplateRef("dialog");
const confirmation = useTemplateRef("confirmation");
const before = {
  real_name: member.details?.real_name ?? "",
  student_id: member.details?.student_id ?? "",
  email: member.details?.email ?? "",
};
const form = reactive({ ...before });
const roleChange = computed(() => (member.role === "staff" ? "demote" : "promote"));
const options = aboutUser(group, member.user.id);
const { busy, problem, change } = useGroupChange();
onMounted(() => dialog.value?.open());

async function changeAndClose(action: () => Promise<unknown>) {
  await change(action);
  if (!problem.value) dialog.value?.close();
}

function confirmed(action: "promote" | "demote" | "remove") {
  const label = msg(`members.${action}`);
  return confirmation.value?.ask({ title: label, text: msg(`members.${action}Text`, member.user), yes: label });
}

async function save() {
  // Only what was changed here, so that a colleague's edit of another field stays.
  const changed = FIELDS.filter(({ name }) => form[name] !== before[name]);
  const body = Object.fromEntries(changed.map(({ name }) => [name, form[name]]));
  await changeAndClose(() => unwrap(api.PATCH("/api/v1/groups/{group_id}/members/{user_id}", { ...options, body })));
}

async function changeRole() {
  if (!(await confirmed(roleChange.value))) return;
  const body = { role: member.role === "staff" ? "member" : "staff" } as const;
  await changeAndClose(() => unwrap(api.PUT("/api/v1/groups/{group_id}/members/{user_id}/role", { ...options, body })));
}

async function remove() {
  if (!(await confirmed("remove"))) return;
  await changeAndClose(() => unwrap(api.DELETE("/api/v1/groups/{group_id}/members/{user_id}", options)));
}
</script>

<template>
  <ModalDialog ref="dialog" :title="member.user.username" @close="emit('close')">
    <form class="stack" @submit.prevent="save">
      <TextField
        v-for="{ name, label } in FIELDS"
        :key="name"
        v-model="form[name]"
        :name
        :label="msg(label)"
        :problem
        autocomplete="off"
      />
      <ProblemNote :problem />
      <div class="row even">
        <button type="button" class="button" @click="dialog?.close()">{{ t("state.cancel") }}</button>
        <button class="button primary" :disabled="busy">{{ msg("save") }}</button>
      </div>
      <p class="joined muted small">{{ msg("members.joined", { time: dateAndTime(member.joined_at) }) }}</p>
      <div class="row even">
        <button type="button" class="button" :disabled="busy" @click="changeRole">
          {{ msg(`members.${roleChange}`) }}
        </button>
        <button v-if="member.user.id !== userId" type="button" class="button danger" :disabled="busy" @click="remove">
          {{ msg("members.remove") }}
        </button>
      </div>
    </form>
  </ModalDialog>
  <ConfirmDialog ref="confirmation" />
</template>

<style scoped>
.joined {
  padding-top: 12px;
  border-top: 1px solid var(--line);
}
</style>

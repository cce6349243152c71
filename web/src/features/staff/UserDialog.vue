<script setup lang="ts">
/** Renames a user, sets their role, resets their account and bans them. */
import { reactive, ref, shallowRef, useTemplateRef } from "vue";
import { refreshLogin } from "@/features/accounts/login";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import CopyButton from "@/shared/ui/CopyButton.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import { msg } from "./messages";
import OpenDialog from "./OpenDialog.vue";
import RoleChoice from "./RoleChoice.vue";
import UserLink from "./UserLink.vue";

const { user } = defineProps<{ user: Schemas["ManagedUser"] }>();
const emit = defineEmits<{ close: [] }>();
const params = { path: { user_id: user.id } };
const own = user.id === userId.value;
const form = reactive({ username: user.username, role: user.role, reason: "" });
const link = shallowRef<Schemas["UserLink"]>();
const password = ref("");
const confirmation = useTemplateRef("confirmation");
const { busy, problem, attempt } = useAttempt();

function confirms(question: "resetLink" | "resetPassword" | "ban" | "stepDown") {
  const title = msg(`users.${question}`);
  return confirmation.value?.ask({ title, text: msg(`users.${question}Text`, { name: user.username }), yes: title });
}

async function change(action: () => Promise<unknown>) {
  await attempt(action);
  const steppedDown = own && form.role !== "admin" && !problem.value;
  await invalidate([steppedDown ? "role" : "staffUsers"]);
}

async function save() {
  const { username, role } = form;
  if (own && role !== "admin" && !(await confirms("stepDown"))) return;
  if (username !== user.username)
    await unwrap(api.PUT("/api/v1/staff/users/{user_id}/name", { params, body: { username } }));
  if (role !== user.role) await unwrap(api.PUT("/api/v1/staff/users/{user_id}/role", { params, body: { role } }));
  if (own) await refreshLogin();
  emit("close");
}

async function resetWithLink() {
  if (user.has_password && !(await confirms("resetLink"))) return;
  link.value = await unwrap(api.POST("/api/v1/staff/users/{user_id}/sign-in-link", { params }));
}

async function resetPassword() {
  if (!(await confirms("resetPassword"))) return;
  password.value = (await unwrap(api.POST("/api/v1/staff/users/{user_id}/password", { params }))).password;
}

async function toggleBan() {
  if (!user.banned && !(await confirms("ban"))) return;
  const body = { banned: !user.banned, reason: form.reason };
  await unwrap(api.PUT("/api/v1/staff/users/{user_id}/ban", { params, body }));
  emit("close");
}
</script>

<template>
  <OpenDialog :title="user.username" @close="emit('close')">
    <UserLink v-if="link" :link />
    <template v-else-if="password">
      <p class="note good" role="status">{{ msg("users.passwordMade") }}</p>
      <code class="password">{{ password }}</code>
      <CopyButton :text="password" />
    </template>
    <template v-else>
      <form class="stack" @submit.prevent="change(save)">
        <TextField
          v-model="form.username"
          name="username"
          :label="t('account.name')"
          :hint="msg('users.renameHint')"
          :problem
          autocomplete="off"
          required
        />
        <RoleChoice v-model="form.role" />
        <ProblemNote :problem />
        <button class="button primary" :disabled="busy">{{ msg("save") }}</button>
      </form>
      <template v-if="!own">
        <div v-if="!user.banned" class="row even">
          <button class="button" :disabled="busy" @click="change(resetWithLink)">{{ msg("users.resetLink") }}</button>
          <button class="button" :disabled="busy" @click="change(resetPassword)">
            {{ msg("users.resetPassword") }}
          </button>
        </div>
        <form class="ban" @submit.prevent="change(toggleBan)">
          <TextField v-model="form.reason" name="reason" :label="msg('users.reason')" :problem autocomplete="off" />
          <button class="button danger" :disabled="busy">{{ msg(user.banned ? "users.unban" : "users.ban") }}</button>
        </form>
      </template>
    </template>
    <ConfirmDialog ref="confirmation" />
  </OpenDialog>
</template>

<style scoped>
.password {
  font-size: 1.4rem;
  text-align: center;
  user-select: all;
}
.ban {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 8px;
}
</style>

<script setup lang="ts">
/** Changes the user's password. */
import { ref, useTemplateRef } from "vue";
import InterruptionDialog from "@/features/accounts/InterruptionDialog.vue";
import NewPassword from "@/features/accounts/NewPassword.vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import { msg } from "./messages";

defineProps<{ user: Schemas["User"] }>();
const blank = () => ({ current_password: "", password: "", password_again: "" });
const form = ref(blank());
const interruption = useTemplateRef("interruption");
const changed = ref(false);
const { busy, problem, attempt } = useAttempt();

async function changePassword() {
  changed.value = false;
  if (!(await interruption.value?.allows())) return;
  await unwrap(api.POST("/api/v1/auth/password", { body: form.value }));
  form.value = blank();
  changed.value = true;
  await invalidate(["tokens"]);
}
</script>

<template>
  <form class="card stack" @submit.prevent="attempt(changePassword)">
    <div>
      <h2>{{ msg("password.change") }}</h2>
      <p class="muted small">{{ msg("password.hint") }}</p>
    </div>
    <input :value="user.username" autocomplete="username" hidden />
    <TextField
      v-model="form.current_password"
      name="current_password"
      :label="msg('password.current')"
      :problem
      type="password"
      autocomplete="current-password"
      required
    />
    <NewPassword
      v-model="form.password"
      v-model:again="form.password_again"
      :label="msg('password.new')"
      :label-again="msg('password.newAgain')"
      :problem
    />
    <ProblemNote :problem />
    <p v-if="changed" class="note good" role="status">{{ msg("password.changed") }}</p>
    <button class="button" :disabled="busy">{{ msg("password.change") }}</button>
  </form>
  <InterruptionDialog ref="interruption" action="changePassword" />
</template>

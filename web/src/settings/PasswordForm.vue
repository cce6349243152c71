<script setup lang="ts">
import { ref, useTemplateRef } from "vue";
import InterruptionDialog from "@/accounts/InterruptionDialog.vue";
import NewPassword from "@/accounts/NewPassword.vue";
import { api, reply } from "@/api/client";
import { useAttempt } from "@/api/requests";
import type { Schemas } from "@/api/types";
import ProblemNote from "@/ui/ProblemNote.vue";
import TextField from "@/ui/TextField.vue";
import { say } from "./words";

defineProps<{ user: Schemas["User"] }>();
const blank = () => ({ current_password: "", password: "", password_again: "" });
const form = ref(blank());
const interruption = useTemplateRef("interruption");
const changed = ref(false);
const { busy, problem, attempt } = useAttempt();

async function changePassword() {
  changed.value = false;
  if (!(await interruption.value?.allows())) return;
  await reply(api.POST("/api/v1/auth/password", { body: form.value }));
  form.value = blank();
  changed.value = true;
}
</script>

<template>
  <form class="card stack" @submit.prevent="attempt(changePassword)">
    <div>
      <h2>{{ say("password.change") }}</h2>
      <p class="muted small">{{ say("password.hint") }}</p>
    </div>
    <input :value="user.username" autocomplete="username" hidden />
    <TextField
      v-model="form.current_password"
      name="current_password"
      :label="say('password.current')"
      :problem
      type="password"
      autocomplete="current-password"
      required
    />
    <NewPassword
      v-model="form.password"
      v-model:again="form.password_again"
      :label="say('password.new')"
      :label-again="say('password.newAgain')"
      :problem
    />
    <ProblemNote :problem />
    <p v-if="changed" class="note good" role="status">{{ say("password.changed") }}</p>
    <button class="button" :disabled="busy">{{ say("password.change") }}</button>
  </form>
  <InterruptionDialog ref="interruption" action="changePassword" />
</template>

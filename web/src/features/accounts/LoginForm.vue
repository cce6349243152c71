<script setup lang="ts">
/** The form that logs in. Its default slot goes above the fields, and `footer` below the button. */
import { reactive } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import { session } from "@/shared/session";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";

const form = reactive({ username: "", password: "" });
const { busy, problem, attempt } = useAttempt();

async function logIn() {
  session.value = await unwrap(api.POST("/api/v1/auth/login", { body: form }));
}
</script>

<template>
  <form class="card stack column narrow" @submit.prevent="attempt(logIn)">
    <slot />
    <TextField
      v-model="form.username"
      name="username"
      :label="t('account.name')"
      :problem
      autocomplete="username"
      autocapitalize="none"
      required
    />
    <TextField
      v-model="form.password"
      name="password"
      :label="t('account.password')"
      :problem
      type="password"
      autocomplete="current-password"
      required
    />
    <ProblemNote :problem />
    <button class="button primary large" :disabled="busy">{{ t("account.logIn") }}</button>
    <slot name="footer" />
  </form>
</template>

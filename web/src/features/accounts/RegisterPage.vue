<script setup lang="ts">
/** The sign-up page. */
import { reactive } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import { session } from "@/shared/session";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import NewPassword from "./NewPassword.vue";

const form = reactive({ username: "", password: "", password_again: "" });
const { busy, problem, attempt } = useAttempt();

async function register() {
  session.value = await unwrap(api.POST("/api/v1/auth/register", { body: form }));
}
</script>

<template>
  <form class="card stack column narrow" @submit.prevent="attempt(register)">
    <h1>{{ t("account.signUp") }}</h1>
    <TextField
      v-model="form.username"
      name="username"
      :label="t('account.name')"
      :hint="t('account.nameHint')"
      :problem
      autocomplete="username"
      autocapitalize="none"
      required
    />
    <NewPassword
      v-model="form.password"
      v-model:again="form.password_again"
      :label="t('account.password')"
      :label-again="t('account.passwordAgain')"
      :problem
    />
    <ProblemNote :problem />
    <button class="button primary large" :disabled="busy">{{ t("account.create") }}</button>
    <p class="muted small">
      {{ t("account.haveOne") }}
      <RouterLink :to="{ path: '/login', query: $route.query }">{{ t("account.logIn") }}</RouterLink>
    </p>
  </form>
</template>

<script setup lang="ts">
/** The login page. */
import { reactive } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import { expired, session } from "@/shared/session";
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
    <h1>{{ t("account.logIn") }}</h1>
    <p v-if="expired" class="note warn" role="status">{{ t("account.expired") }}</p>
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
    <p class="muted small">
      {{ t("account.newHere") }}
      <RouterLink :to="{ path: '/register', query: $route.query }">{{ t("account.signUp") }}</RouterLink>
    </p>
  </form>
</template>

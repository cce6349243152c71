<script setup lang="ts">
import { reactive } from "vue";
import { api, reply } from "@/api/client";
import { useAttempt } from "@/api/requests";
import { t } from "@/i18n";
import ProblemNote from "@/ui/ProblemNote.vue";
import TextField from "@/ui/TextField.vue";
import { expired, session } from "./session";

const form = reactive({ username: "", password: "" });
const { busy, problem, attempt } = useAttempt();

async function logIn() {
  session.value = await reply(api.POST("/api/v1/auth/login", { body: form }));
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

<script setup lang="ts">
/** The login page. */
import { t } from "@/shared/i18n";
import { expired } from "@/shared/session";
import LoginForm from "./LoginForm.vue";
</script>

<template>
  <LoginForm>
    <h1>{{ t("account.logIn") }}</h1>
    <p v-if="expired" class="note warn" role="status">{{ t("account.expired") }}</p>
    <template #footer>
      <p class="muted small">
        {{ t("account.newHere") }}
        <RouterLink :to="{ path: '/register', query: $route.query, hash: $route.hash }">
          {{ t("account.signUp") }}
        </RouterLink>
      </p>
    </template>
  </LoginForm>
</template>

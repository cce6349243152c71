<script setup lang="ts">
/** The page of a one-time link. The token is in the hash, which no server logs, and only a form's button uses it up. */
import { useQuery } from "@tanstack/vue-query";
import { computed, ref } from "vue";
import { useRoute, useRouter } from "vue-router";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { hasCode } from "@/shared/api/errors";
import { invalidate } from "@/shared/api/query";
import { t } from "@/shared/i18n";
import { user } from "@/shared/session";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { msg } from "./linkMessages";
import { linkToken } from "./linkToken";
import LoginForm from "./LoginForm.vue";
import SignInLinkForm from "./SignInLinkForm.vue";

const route = useRoute();
const router = useRouter();
const token = computed(() => linkToken(route.hash));
const leaving = computed(() => !token.value && !!history.state?.signedIn);
const { state: link } = useQuery({
  queryKey: ["signInLink", token],
  queryFn: () => unwrap(api.POST("/api/v1/auth/link/check", { body: { token: token.value } })),
  enabled: () => !leaving.value,
});
const newAccount = ref(!user.value);
const { busy, problem, attempt } = useAttempt();

async function promote() {
  await unwrap(api.POST("/api/v1/staff/first-admin/me", { body: { token: token.value } }));
  await invalidate(["role"]);
  await router.replace("/staff");
}
</script>

<template>
  <EmptyState v-if="hasCode(link.error, 'no_such_link')" icon="warning" :title="msg('gone')" :text="msg('goneText')">
    <RouterLink v-if="!user" class="button primary" to="/login">{{ t("account.logIn") }}</RouterLink>
  </EmptyState>
  <LoadState v-else v-slot="{ data }" :query="link">
    <SignInLinkForm v-if="data.user" :key="token" :token :owner="data.user">
      <h1>{{ msg("welcome") }}</h1>
      <p class="muted">{{ msg("welcomeText") }}</p>
    </SignInLinkForm>
    <SignInLinkForm v-else-if="newAccount" :token :owner="null">
      <h1>{{ msg("adminTitle") }}</h1>
      <p class="muted">{{ msg("adminText") }}</p>
      <template #footer>
        <button type="button" class="link small" @click="newAccount = false">{{ msg("useExisting") }}</button>
      </template>
    </SignInLinkForm>
    <div v-else-if="user" class="card stack column narrow">
      <h1>{{ msg("adminTitle") }}</h1>
      <p class="muted">{{ msg("adminText") }}</p>
      <ProblemNote :problem />
      <button class="button primary promote" :disabled="busy" @click="attempt(promote)">
        {{ msg("promote", { name: user.username }) }}
      </button>
      <button class="link small" @click="newAccount = true">{{ msg("useNew") }}</button>
    </div>
    <LoginForm v-else>
      <h1>{{ msg("adminTitle") }}</h1>
      <template #footer>
        <button type="button" class="link small" @click="newAccount = true">{{ msg("useNew") }}</button>
      </template>
    </LoginForm>
  </LoadState>
</template>

<style scoped>
.promote {
  padding-block: 12px;
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>

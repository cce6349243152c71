<script setup lang="ts">
/** The sign-up page. Its invitation is the address's hash, or the code of the group that the visitor is joining. */
import { computed, reactive } from "vue";
import { useRoute } from "vue-router";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { problemText, t } from "@/shared/i18n";
import { session } from "@/shared/session";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { linkToken } from "./linkToken";
import NameField from "./NameField.vue";
import NewPassword from "./NewPassword.vue";
import { useSignUpCheck } from "./signUp";

const route = useRoute();
const invitation = computed(() => linkToken(route.hash) || /^\/join\/([^/?#]+)/.exec(`${route.query.next}`)?.[1]);
const check = useSignUpCheck(invitation);
const form = reactive({ username: "", password: "", password_again: "" });
const { busy, problem, attempt } = useAttempt();

async function register() {
  const body = { ...form, invitation: invitation.value };
  session.value = await unwrap(api.POST("/api/v1/auth/register", { body }));
}
</script>

<template>
  <LoadState v-slot="{ data: { refusal } }" :query="check">
    <form class="card stack column narrow" @submit.prevent="attempt(register)">
      <h1>{{ t("account.signUp") }}</h1>
      <p v-if="refusal" class="note warn" role="status">{{ problemText(refusal) }}</p>
      <template v-else>
        <NameField v-model="form.username" :problem />
        <NewPassword
          v-model="form.password"
          v-model:again="form.password_again"
          :label="t('account.password')"
          :label-again="t('account.passwordAgain')"
          :problem
        />
        <ProblemNote :problem />
        <button class="button primary large" :disabled="busy">{{ t("account.create") }}</button>
      </template>
      <p class="muted small">
        {{ t("account.haveOne") }}
        <RouterLink :to="{ path: '/login', query: route.query, hash: route.hash }">{{ t("account.logIn") }}</RouterLink>
      </p>
    </form>
  </LoadState>
</template>

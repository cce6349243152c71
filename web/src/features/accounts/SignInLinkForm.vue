<script setup lang="ts">
/** The form that uses up a one-time link. With no `owner` it creates the first admin's account. */
import { reactive } from "vue";
import { useRouter } from "vue-router";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { user } from "@/shared/session";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { msg } from "./linkMessages";
import { replaceLogin } from "./login";
import NameField from "./NameField.vue";
import NewPassword from "./NewPassword.vue";

const { token, owner } = defineProps<{ token: string; owner: Schemas["User"] | null }>();
const router = useRouter();
const form = reactive({ username: owner?.username ?? "", password: "", password_again: "" });
const { busy, problem, attempt } = useAttempt();

async function submit() {
  const body = { ...form, token };
  const fresh = await unwrap(api.POST(owner ? "/api/v1/auth/link" : "/api/v1/staff/first-admin", { body }));
  // Drop the token first: a new login mounts the page anew, which would find the link used.
  await router.replace({ hash: "", state: { signedIn: true } });
  replaceLogin(fresh);
  await router.replace(owner ? "/groups" : "/staff");
}
</script>

<template>
  <form class="card stack column narrow" @submit.prevent="attempt(submit)">
    <slot />
    <p v-if="user && user.id !== owner?.id" class="note warn" role="status">
      {{ msg("someoneElse", { name: user.username }) }}
    </p>
    <NameField v-model="form.username" :hint="owner ? msg('nameHint') : undefined" :problem />
    <NewPassword
      v-model="form.password"
      v-model:again="form.password_again"
      :label="t('account.password')"
      :label-again="t('account.passwordAgain')"
      :problem
    />
    <ProblemNote :problem />
    <button class="button primary large" :disabled="busy">{{ msg(owner ? "submit" : "createAdmin") }}</button>
    <slot name="footer" />
  </form>
</template>

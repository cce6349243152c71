<script setup lang="ts">
import { ref } from "vue";
import { useRouter } from "vue-router";
import { api, reply } from "@/api/client";
import { useAttempt } from "@/api/requests";
import { t } from "@/i18n";
import ProblemNote from "@/ui/ProblemNote.vue";
import TextField from "@/ui/TextField.vue";
import UserAvatar from "@/ui/UserAvatar.vue";
import { logOut } from "./login";
import NewPassword from "./NewPassword.vue";
import { user } from "./session";

const router = useRouter();
const blank = () => ({ current_password: "", password: "", password_again: "" });
const form = ref(blank());
const changed = ref(false);
const { busy, problem, attempt } = useAttempt();

async function changePassword() {
  changed.value = false;
  await reply(api.POST("/api/v1/auth/password", { body: form.value }));
  form.value = blank();
  changed.value = true;
}

async function leave() {
  // Or the next person at this computer would be led back to this page.
  await router.push("/ladder");
  await logOut();
}
</script>

<template>
  <div v-if="user" class="stack column narrow">
    <section class="card row">
      <UserAvatar :src="user.avatar" :size="48" />
      <h1 class="clipped">{{ user.username }}</h1>
      <button class="button" @click="leave">{{ t("account.logOut") }}</button>
    </section>
    <form class="card stack" @submit.prevent="attempt(changePassword)">
      <div>
        <h2>{{ t("account.change") }}</h2>
        <p class="muted small">{{ t("account.changeHint") }}</p>
      </div>
      <input :value="user.username" autocomplete="username" hidden />
      <TextField
        v-model="form.current_password"
        name="current_password"
        :label="t('account.current')"
        :problem
        type="password"
        autocomplete="current-password"
        required
      />
      <NewPassword
        v-model="form.password"
        v-model:again="form.password_again"
        :label="t('account.new')"
        :label-again="t('account.newAgain')"
        :problem
      />
      <ProblemNote :problem />
      <p v-if="changed" class="note good" role="status">{{ t("account.changed") }}</p>
      <button class="button primary" :disabled="busy">{{ t("account.change") }}</button>
    </form>
  </div>
</template>

<style scoped>
h1 {
  flex: 1;
  margin-left: 4px;
  font-size: 1.3rem;
}
</style>

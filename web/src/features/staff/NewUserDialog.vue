<script setup lang="ts">
/** Creates an account, and shows its sign-in link. */
import { reactive, shallowRef } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import { msg } from "./messages";
import OpenDialog from "./OpenDialog.vue";
import RoleChoice from "./RoleChoice.vue";
import UserLink from "./UserLink.vue";

const form = reactive<Schemas["NewUser"]>({ username: "", role: "user" });
const link = shallowRef<Schemas["UserLink"]>();
const { busy, problem, attempt } = useAttempt();

async function create() {
  link.value = await unwrap(api.POST("/api/v1/staff/users", { body: form }));
  await invalidate(["staffUsers"]);
}
</script>

<template>
  <OpenDialog :title="msg('users.add')">
    <UserLink v-if="link" :link />
    <form v-else class="stack" @submit.prevent="attempt(create)">
      <TextField
        v-model="form.username"
        name="username"
        :label="t('account.name')"
        :hint="msg('users.addHint')"
        :problem
        autocomplete="off"
        required
      />
      <RoleChoice v-model="form.role" />
      <ProblemNote :problem />
      <button class="button primary" :disabled="busy">{{ t("account.create") }}</button>
    </form>
  </OpenDialog>
</template>

<script setup lang="ts">
/** Lists who on a roster has signed in, and resets an account. */
import { computed, shallowRef, useTemplateRef } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import CopyButton from "@/shared/ui/CopyButton.vue";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { msg } from "./messages";
import PersonRow from "./PersonRow.vue";
import { withLinks, type Account, type Slip } from "./roster";
import SignInSlip from "./SignInSlip.vue";

const { groupId, accounts } = defineProps<{ groupId: number; accounts: Account[]; mayReset: boolean }>();
const confirmation = useTemplateRef("confirmation");
const dialog = useTemplateRef("dialog");
const slip = shallowRef<Slip>();
const { busy, problem, attempt } = useAttempt();

const signedIn = ({ status }: Account) => status === "signed_in" || status === "own_account";
const progress = computed(() => ({
  count: accounts.filter(signedIn).length,
  total: accounts.filter(({ status }) => status !== "left" && status !== "not_listed").length,
}));

async function reset({ user, name }: Account) {
  const question = { title: msg("reset.title"), text: msg("reset.text", { name: name ?? user.username }) };
  if (!(await confirmation.value?.ask({ ...question, yes: msg("reset.button") }))) return;
  await attempt(async () => {
    const params = { path: { group_id: groupId, user_id: user.id } };
    const issued = await unwrap(api.POST("/api/v1/groups/{group_id}/roster/{user_id}/reset", { params }));
    [slip.value] = await withLinks([issued]);
    dialog.value?.open();
  });
  await invalidate(["groups"]);
}
</script>

<template>
  <details>
    <summary>{{ msg("progress", progress) }}</summary>
    <ProblemNote :problem />
    <ul class="divided">
      <PersonRow v-for="account in accounts" :key="account.user.id" :person="account">
        <span class="muted small">{{ account.user.username }}</span>
        <span class="badge" :class="{ good: signedIn(account), warn: account.status === 'not_listed' }">
          {{ msg(`status.${account.status}`) }}
        </span>
        <button
          v-if="mayReset && account.resettable"
          class="link small"
          :aria-label="`${msg('reset.button')} ${account.name ?? account.user.username}`"
          :disabled="busy"
          @click="reset(account)"
        >
          {{ msg("reset.button") }}
        </button>
      </PersonRow>
    </ul>
  </details>
  <ConfirmDialog ref="confirmation" />
  <ModalDialog ref="dialog" :title="msg('reset.link')" @close="slip = undefined">
    <form v-if="slip" method="dialog" class="stack">
      <SignInSlip :slip />
      <div class="row even">
        <CopyButton :text="slip.link" />
        <button class="button">{{ msg("reset.close") }}</button>
      </div>
    </form>
  </ModalDialog>
</template>

<script setup lang="ts">
/** Exports the user's data, or deletes their account. */
import { ref, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import InterruptionDialog from "@/features/accounts/InterruptionDialog.vue";
import { forgetAccount } from "@/features/savedMatches/names";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { chosenBots, unfinishedMatch, unfinishedRun } from "@/shared/live/storage";
import { expired, session } from "@/shared/session";
import AppIcon from "@/shared/ui/AppIcon.vue";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { saveFile } from "@/shared/ui/saveFile";
import TextField from "@/shared/ui/TextField.vue";
import { msg } from "./messages";

const props = defineProps<{ user: Schemas["User"] }>();
const router = useRouter();
const dialog = useTemplateRef("dialog");
const interruption = useTemplateRef("interruption");
const password = ref("");
const { busy, problem, attempt } = useAttempt();
const { busy: deleting, problem: refused, attempt: attemptDeletion } = useAttempt();

async function exportData() {
  saveFile("king-of-bots.zip", await unwrap(api.GET("/api/v1/me/export", { parseAs: "blob" })));
}

async function deleteAccount() {
  const { user } = props;
  if (!(await interruption.value?.allows())) return;
  await unwrap(api.POST("/api/v1/me/delete", { body: { password: password.value } }));
  chosenBots.value = unfinishedMatch.value = unfinishedRun.value = null;
  session.value = null;
  // The server closes the play socket first, which looks like a login that ran out.
  expired.value = false;
  await forgetAccount(user.id);
  await router.push("/");
}
</script>

<template>
  <section class="card stack">
    <div>
      <h2>{{ msg("data.title") }}</h2>
      <p class="muted small">{{ msg("data.exportText") }}</p>
    </div>
    <ProblemNote :problem />
    <div class="row even">
      <button class="button" :disabled="busy" @click="attempt(exportData)">
        <AppIcon name="download" />
        {{ msg("data.export") }}
      </button>
      <button class="button danger" @click="dialog?.open()">{{ msg("data.delete") }}</button>
    </div>
    <ModalDialog ref="dialog" :title="msg('data.deleteTitle')" @close="password = ''">
      <form class="stack" @submit.prevent="attemptDeletion(deleteAccount)">
        <p class="muted">{{ msg("data.deleteText") }}</p>
        <TextField
          v-model="password"
          name="password"
          :label="t('account.password')"
          type="password"
          autocomplete="current-password"
          required
        />
        <ProblemNote :problem="refused" />
        <div class="row even">
          <button type="button" class="button" @click="dialog?.close()">{{ t("state.cancel") }}</button>
          <button class="button danger" :disabled="deleting">{{ msg("data.deleteYes") }}</button>
        </div>
      </form>
    </ModalDialog>
    <InterruptionDialog ref="interruption" action="deleteAccount" />
  </section>
</template>

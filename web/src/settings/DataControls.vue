<script setup lang="ts">
import { ref, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import InterruptionDialog from "@/accounts/InterruptionDialog.vue";
import { expired, session } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { useAttempt } from "@/api/requests";
import type { Schemas } from "@/api/types";
import { forgetAccount } from "@/device/names";
import { t } from "@/i18n";
import { chosenBots, unfinishedMatch, unfinishedRun } from "@/play/memory";
import AppIcon from "@/ui/AppIcon.vue";
import ModalDialog from "@/ui/ModalDialog.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import { saveFile } from "@/ui/saveFile";
import TextField from "@/ui/TextField.vue";
import { say } from "./words";

const props = defineProps<{ user: Schemas["User"] }>();
const router = useRouter();
const dialog = useTemplateRef("dialog");
const interruption = useTemplateRef("interruption");
const password = ref("");
const { busy, problem, attempt } = useAttempt();
const { busy: deleting, problem: refused, attempt: attemptDeletion } = useAttempt();

async function exportData() {
  saveFile("king-of-bots.zip", await reply(api.GET("/api/v1/me/export", { parseAs: "blob" })));
}

async function deleteAccount() {
  const { user } = props;
  if (!(await interruption.value?.allows())) return;
  await reply(api.POST("/api/v1/me/delete", { body: { password: password.value } }));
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
      <h2>{{ say("data.title") }}</h2>
      <p class="muted small">{{ say("data.exportText") }}</p>
    </div>
    <ProblemNote :problem />
    <div class="row even">
      <button class="button" :disabled="busy" @click="attempt(exportData)">
        <AppIcon name="download" />
        {{ say("data.export") }}
      </button>
      <button class="button danger" @click="dialog?.open()">{{ say("data.delete") }}</button>
    </div>
    <ModalDialog ref="dialog" :title="say('data.deleteTitle')" @close="password = ''">
      <form class="stack" @submit.prevent="attemptDeletion(deleteAccount)">
        <p class="muted">{{ say("data.deleteText") }}</p>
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
          <button class="button danger" :disabled="deleting">{{ say("data.deleteYes") }}</button>
        </div>
      </form>
    </ModalDialog>
    <InterruptionDialog ref="interruption" action="deleteAccount" />
  </section>
</template>

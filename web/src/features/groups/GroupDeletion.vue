<script setup lang="ts">
/** Deletes a group, once its name has been typed. */
import { computed, ref, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import { folded, inGroup, type Group } from "./group";
import { msg } from "./messages";

const { group } = defineProps<{ group: Group }>();
const router = useRouter();
const dialog = useTemplateRef("dialog");
const typed = ref("");
const confirmed = computed(() => folded(typed.value) === folded(group.name));
const { busy, problem, attempt } = useAttempt();

async function remove() {
  await unwrap(api.DELETE("/api/v1/groups/{group_id}", inGroup(group)));
  await router.push("/groups");
}
</script>

<template>
  <section class="card stack">
    <p class="muted small">{{ msg("settings.deleteText") }}</p>
    <div>
      <button class="button danger" @click="dialog?.open()">{{ msg("settings.delete") }}</button>
    </div>
    <ModalDialog ref="dialog" :title="msg('settings.delete')" @close="typed = ''">
      <form class="stack" @submit.prevent="attempt(remove)">
        <p class="muted">{{ msg("settings.deleteText") }}</p>
        <TextField v-model="typed" name="name" :label="msg('settings.confirm')" :hint="group.name" autocomplete="off" />
        <ProblemNote :problem />
        <div class="row even">
          <button type="button" class="button" @click="dialog?.close()">{{ t("state.cancel") }}</button>
          <button class="button danger" :disabled="busy || !confirmed">{{ msg("settings.deleteYes") }}</button>
        </div>
      </form>
    </ModalDialog>
  </section>
</template>

<script setup lang="ts">
/** Names a new file. Given a `path`, it renames, downloads or deletes that file or folder. */
import { onMounted, ref, useTemplateRef } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { t } from "@/shared/i18n";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import { sameFile } from "../draft";
import { useEditing } from "../editing";
import { msg as botsMsg } from "../messages";
import { msg } from "./messages";
import { fileAt } from "./contents";
import { downloadFile } from "./download";
import { useFileList } from "./fileList";
import { tidyPath } from "./layout";

const props = defineProps<{ path?: string }>();
const emit = defineEmits<{ created: [] }>();
const { draft, clean } = useEditing();
const list = useFileList();
const { problem, attempt } = useAttempt();
const dialog = useTemplateRef("dialog");
const confirmation = useTemplateRef("confirmation");
const typed = ref(props.path ?? "");
const file = props.path ? fileAt(draft.files, props.path) : undefined;
onMounted(() => dialog.value?.open());

async function submit() {
  const path = tidyPath(typed.value);
  if (props.path) list.rename(props.path, file ? path : path.replace(/\/$/, ""));
  else list.create(path);
  dialog.value?.close();
  if (!props.path) emit("created");
}

async function remove(path: string) {
  const unsaved = list.within(path).some((each) => !sameFile(draft, clean.value, each.path));
  const text = msg(unsaved ? "deleteUnsaved" : "deleteSaved");
  const question = { title: botsMsg("editor.deleteTitle", { title: path }), text, yes: botsMsg("editor.delete") };
  if (!(await confirmation.value?.ask(question))) return;
  list.remove(path);
  dialog.value?.close();
}
</script>

<template>
  <ModalDialog ref="dialog" :title="path ?? msg('new')">
    <form class="stack" @submit.prevent="attempt(submit)">
      <TextField
        v-model="typed"
        name="path"
        :label="msg('path')"
        :hint="msg('pathHint')"
        required
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
      />
      <ProblemNote :problem />
      <div class="row even">
        <button type="button" class="button" @click="dialog?.close()">{{ t("state.cancel") }}</button>
        <button class="button primary">{{ msg(path ? "rename" : "create") }}</button>
      </div>
      <div v-if="path" class="row even">
        <button v-if="file" type="button" class="button" @click="attempt(async () => file && downloadFile(file))">
          {{ msg("download") }}
        </button>
        <button type="button" class="button danger" @click="remove(path)">{{ botsMsg("editor.delete") }}</button>
      </div>
    </form>
    <ConfirmDialog ref="confirmation" />
  </ModalDialog>
</template>

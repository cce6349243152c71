<script setup lang="ts">
/** The editor's files and code, with the save state and compile errors. */
import { ref, useTemplateRef, watch } from "vue";
import { t } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import PageWorkNote from "@/shared/waiting/PageWorkNote.vue";
import BotStatus from "./BotStatus.vue";
import DiagnosticList from "./DiagnosticList.vue";
import DraftNotes from "./drafts/DraftNotes.vue";
import { useEditing } from "./editing";
import { useFileList } from "./files/fileList";
import FilePanel from "./files/FilePanel.vue";
import { msg as filesMsg } from "./files/messages";
import MissingFiles from "./files/MissingFiles.vue";
import OpenFile from "./files/OpenFile.vue";
import { useUploads } from "./files/uploads";
import InToolbar from "./InToolbar.vue";
import { msg } from "./messages";

const { bot, changed, saveProblem } = useEditing();
const editor = useTemplateRef("editor");
const { files, current, entryName } = useFileList();
const { uploading, problem: uploadProblem, cancel } = useUploads();
/** Only a narrow window folds the list away. */
const listOpen = ref(false);

function startTyping() {
  listOpen.value = false;
  void editor.value?.focus();
}

// An upload can be started from far down the page.
const uploadNote = useTemplateRef("uploadNote");
watch(uploadNote, (note) => note?.$el.scrollIntoView({ block: "nearest" }), { flush: "post" });
</script>

<template>
  <DraftNotes />
  <InToolbar><ProblemNote :problem="saveProblem" /></InToolbar>
  <MissingFiles v-if="saveProblem?.code === 'files_missing'" />
  <ProblemNote v-if="uploadProblem" ref="uploadNote" class="refusal" :problem="uploadProblem" />
  <section class="pane card flush">
    <PageWorkNote />
    <p class="status row spread" role="status">
      <BotStatus v-if="bot" :bot />
      <span v-if="uploading" class="muted small">
        {{ filesMsg("uploading") }}
        <button class="link" @click="cancel">{{ t("state.cancel") }}</button>
      </span>
      <span v-else class="muted small">
        {{ msg(changed ? "editor.unsaved" : bot ? "editor.saved" : "editor.fresh") }}
      </span>
    </p>
    <InToolbar>
      <DiagnosticList v-if="bot?.diagnostics.length" :diagnostics="bot.diagnostics" @chosen="editor?.reveal($event)" />
    </InToolbar>
    <button class="fold" :aria-expanded="listOpen" @click="listOpen = !listOpen">
      <AppIcon :name="listOpen ? 'down' : 'right'" />
      <span class="muted">{{ filesMsg("count", { count: files.length }) }}</span>
      <strong class="truncate">{{ current.path || entryName }}</strong>
    </button>
    <div class="body">
      <FilePanel class="list" :class="{ folded: !listOpen }" @opened="listOpen = false" @created="startTyping" />
      <OpenFile ref="editor" class="editor" />
    </div>
  </section>
  <p class="muted small keyboard-only">{{ msg("editor.keys") }}</p>
</template>

<style scoped>
.pane {
  display: flex;
  flex: 1;
  flex-direction: column;
}
.status {
  flex: none;
  min-height: 40px;
  padding: 6px 14px;
  border-bottom: 1px solid var(--line);
}
/* The note takes the place of the status, so the code does not move while it is typed. */
.pane > .waiting {
  border-radius: 0;
}
.waiting + .status {
  display: none;
}
.refusal {
  scroll-margin: 8px;
}
.body {
  display: flex;
  flex: 1;
  min-height: 0;
}
.list {
  flex: 0 0 clamp(210px, 15vw, 300px);
  min-width: 0;
  border-right: 1px solid var(--line);
}
.editor {
  flex: 1;
  min-height: 0;
}
.fold {
  display: none;
  flex: none;
  align-items: center;
  gap: 6px;
  min-height: 42px;
  padding: 0 10px;
  border: 0;
  border-bottom: 1px solid var(--line);
  background: none;
  font-size: 0.875rem;
  white-space: nowrap;
  cursor: pointer;
  outline-offset: -2px;
}
@media (width < 1100px) {
  .fold {
    display: flex;
  }
  .body {
    flex-direction: column;
  }
  .list {
    flex: none;
    max-height: max(220px, 50dvh);
    border-right: 0;
    border-bottom: 1px solid var(--line);
  }
  .list.folded {
    display: none;
  }
}
@media (pointer: coarse) {
  .status {
    min-height: 50px;
  }
}
@media (width < 820px), (height < 500px) {
  .pane,
  .body {
    flex: none;
  }
  .list {
    max-height: none;
  }
  .editor {
    flex: none;
    height: max(260px, 100dvh - 330px);
  }
}
</style>

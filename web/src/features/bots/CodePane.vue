<script setup lang="ts">
/** The editor's code, with its save state and compile errors. */
import { useTemplateRef } from "vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import PageWorkNote from "@/shared/waiting/PageWorkNote.vue";
import BotStatus from "./BotStatus.vue";
import CodeEditor from "./code/CodeEditor.vue";
import DiagnosticList from "./DiagnosticList.vue";
import DraftNotes from "./drafts/DraftNotes.vue";
import { useEditing } from "./editing";
import { msg } from "./messages";

const { bot, draft, changed, saveProblem } = useEditing();
const editor = useTemplateRef("editor");
</script>

<template>
  <DraftNotes />
  <ProblemNote :problem="saveProblem" />
  <section class="pane card flush">
    <PageWorkNote />
    <p class="status row spread" role="status">
      <BotStatus v-if="bot" :bot />
      <span class="muted small">{{ msg(changed ? "editor.unsaved" : bot ? "editor.saved" : "editor.fresh") }}</span>
    </p>
    <DiagnosticList v-if="bot?.diagnostics.length" :diagnostics="bot.diagnostics" @chosen="editor?.reveal($event)" />
    <CodeEditor
      ref="editor"
      v-model="draft.source"
      class="editor"
      :language="draft.language"
      :diagnostics="bot?.diagnostics"
      :label="msg('editor.code')"
    />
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
.editor {
  flex: 1;
  min-height: 0;
}
@media (pointer: coarse) {
  .status {
    min-height: 50px;
  }
}
@media (width < 820px) {
  .pane {
    flex: none;
  }
  .editor {
    flex: none;
    height: max(260px, 100dvh - 330px);
  }
}
</style>

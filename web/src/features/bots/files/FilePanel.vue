<script setup lang="ts">
/** The editor's file list, with the ways to add files and the limits when they are near. */
import { computed, shallowRef } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import AppIcon from "@/shared/ui/AppIcon.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { byteSize } from "../byteSize";
import { useEditing } from "../editing";
import { msg } from "./messages";
import { downloadVersion } from "./download";
import { useFileList } from "./fileList";
import FileTree from "./FileTree.vue";
import { MAX_BYTES, MAX_FILES } from "./layout";
import PathDialog from "./PathDialog.vue";
import UploadButton from "./UploadButton.vue";
import { useUploads } from "./uploads";

const NEAR_SHARE = 0.8;

const emit = defineEmits<{ opened: []; created: [] }>();
const { bot } = useEditing();
const { files, totalBytes } = useFileList();
const { add } = useUploads();
const { busy, problem, attempt } = useAttempt();
/** The open dialog's file or folder. A new file has no path yet. */
const managed = shallowRef<{ path?: string }>();

const usage = computed(() => {
  const count = files.value.length;
  if (Math.max(count / MAX_FILES, totalBytes.value / MAX_BYTES) < NEAR_SHARE) return undefined;
  return { count, maxCount: MAX_FILES, size: byteSize(totalBytes.value), maxSize: byteSize(MAX_BYTES) };
});
</script>

<template>
  <nav class="files" :aria-label="msg('title')">
    <FileTree class="tree" @opened="emit('opened')" @manage="(path) => (managed = { path })" />
    <div class="tools">
      <p v-if="usage" class="note warn" role="status">{{ msg("usage", usage) }}</p>
      <button class="button" @click="managed = {}">
        <AppIcon name="plus" />
        {{ msg("new") }}
      </button>
      <UploadButton :take="add" multiple>{{ msg("add") }}</UploadButton>
      <UploadButton :take="add" directory>{{ msg("addFolder") }}</UploadButton>
      <button
        v-if="bot"
        class="button"
        :disabled="busy"
        @click="attempt(async () => bot && downloadVersion(bot, bot.version))"
      >
        <AppIcon name="download" />
        {{ msg("downloadVersion", bot) }}
      </button>
      <ProblemNote :problem />
    </div>
    <PathDialog v-if="managed" :path="managed.path" @created="emit('created')" @close="managed = undefined" />
  </nav>
</template>

<style scoped>
.files {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.tools {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(145px, 1fr));
  flex: none;
  padding: 6px;
  border-top: 1px solid var(--line);
}
.tools > .button {
  justify-content: start;
  gap: 5px;
  min-height: 30px;
  padding-inline: 4px;
  border: 0;
  color: var(--muted);
  font-size: 0.85rem;
  text-align: left;
  white-space: normal;
}
.tools > .note {
  grid-column: 1 / -1;
  margin-block: 2px;
  padding: 6px 10px;
  font-size: 0.8rem;
}
@media (pointer: coarse) {
  .tools > .button {
    min-height: 42px;
  }
}
</style>

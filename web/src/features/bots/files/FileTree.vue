<script setup lang="ts">
/** The rows of the file list: the entry point, and the other files in their folders. */
import { computed, shallowReactive, watch } from "vue";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { byteSize } from "../byteSize";
import { pathsOf, sameEntry, sameFile } from "../draft";
import { useEditing } from "../editing";
import { msg as botsMsg } from "../messages";
import { msg } from "./messages";
import { fileAt, sizeOf } from "./contents";
import { useFileList } from "./fileList";
import { ENTRY, isWithin } from "./layout";
import { treeRows, type Row } from "./tree";

const emit = defineEmits<{ opened: []; manage: [path: string] }>();
const { bot, draft, clean } = useEditing();
const { entryName, files, current, open } = useFileList();
const folded = shallowReactive(new Set<string>());

const unsaved = computed(() => [
  ...(sameEntry(draft, clean.value) ? [] : [ENTRY]),
  ...pathsOf(draft).filter((path) => !sameFile(draft, clean.value, path)),
]);
const failing = computed(() => bot.value?.diagnostics.map(({ file }) => file ?? ENTRY) ?? []);

const rows = computed(() =>
  [{ path: ENTRY, name: entryName.value, parents: [], isFolder: false } as Row, ...treeRows(pathsOf(draft))]
    .filter(({ parents }) => !parents.some((parent) => folded.has(parent)))
    .map((row) => {
      const file = fileAt(files.value, row.path);
      const isAmong = (paths: string[]) => paths.some((path) => isWithin(path, row.path));
      return {
        ...row,
        size: file && byteSize(sizeOf(file)),
        unsaved: isAmong(unsaved.value),
        failing: isAmong(failing.value),
      };
    }),
);

function choose({ path, isFolder }: Row) {
  if (isFolder) return folded.delete(path) || folded.add(path);
  open(path);
  emit("opened");
}

// A compile error can open a file in a folded folder.
watch(
  () => current.value.path,
  (path) => folded.forEach((folder) => isWithin(path, folder) && folded.delete(folder)),
);
</script>

<template>
  <ul>
    <li
      v-for="row in rows"
      :key="`${row.isFolder} ${row.path}`"
      :class="{ current: row.path === current.path }"
      :data-folder="row.isFolder ? row.path : row.parents.at(-1)"
    >
      <button
        class="name"
        :class="{ failing: row.failing }"
        :style="{ '--depth': row.parents.length }"
        :title="row.path || msg('entry')"
        :aria-label="row.path || row.name"
        :aria-description="row.failing ? botsMsg('editor.errors') : row.unsaved ? botsMsg('editor.unsaved') : undefined"
        :aria-current="row.path === current.path"
        :aria-expanded="row.isFolder ? !folded.has(row.path) : undefined"
        @click="choose(row)"
      >
        <AppIcon v-if="row.isFolder" :name="folded.has(row.path) ? 'right' : 'down'" />
        <AppIcon v-else-if="row.failing" name="warning" />
        <AppIcon v-else-if="row.path === ENTRY" name="bot" />
        <span v-else class="no-icon" />
        <span class="truncate">{{ row.name }}</span>
        <span v-if="row.unsaved" class="unsaved" />
      </button>
      <span class="size muted tabular-nums">{{ row.size }}</span>
      <button
        v-if="row.path !== ENTRY"
        class="more"
        :title="msg('manage', row)"
        :aria-label="msg('manage', row)"
        @click="emit('manage', row.path)"
      />
    </li>
  </ul>
</template>

<style scoped>
ul {
  --row: 30px;
  padding: 6px;
  overflow: auto;
  font-size: 0.875rem;
}
li {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto var(--row);
  align-items: center;
  border-radius: 8px;
}
li:hover {
  background: var(--sunken);
}
li.current {
  background: var(--accent-soft);
  font-weight: 600;
}
button {
  height: var(--row);
  padding: 0;
  border: 0;
  border-radius: inherit;
  background: none;
  cursor: pointer;
  outline-offset: -2px;
}
.name {
  display: flex;
  align-items: center;
  gap: 5px;
  padding-left: calc(4px + min(var(--depth), 5) * 12px);
}
/* A click on the size opens the file too. */
.name::after {
  position: absolute;
  inset: 0;
  content: "";
}
.failing {
  color: var(--bad);
}
.no-icon {
  flex: 0 0 1.25em;
}
.unsaved {
  flex: 0 0 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--accent);
}
.size {
  padding-left: 5px;
  font-size: 0.72rem;
  font-weight: 400;
  white-space: nowrap;
}
.more {
  position: relative;
}
.more::before {
  color: var(--muted);
  font-weight: 700;
  content: "···";
}
@media (pointer: coarse) {
  ul {
    --row: 42px;
  }
}
</style>

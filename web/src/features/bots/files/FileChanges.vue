<script setup lang="ts">
/**
 * Lists the files that differ between two sets, and gives the slot the two texts of the chosen one.
 * With nothing to compare with, or no difference, it lists all the files.
 */
import { useQuery } from "@tanstack/vue-query";
import { computed, shallowRef, useId } from "vue";
import LoadState from "@/shared/ui/LoadState.vue";
import { byteSize } from "../byteSize";
import { grammarOf } from "../code/grammars";
import type { Code } from "../draft";
import { msg } from "./messages";
import { fileAt, loadText, sameContent, sizeOf, type BotFile } from "./contents";
import DataFile from "./DataFile.vue";
import { useFileList } from "./fileList";
import { ENTRY } from "./layout";
import { treeRows } from "./tree";

const BADGES = { added: "good", removed: "bad", changed: "warn" };

const props = defineProps<{ before?: Code; after: Code }>();
defineSlots<{ default(texts: { language: string; before?: string; after: string }): unknown }>();
const { entryNameOf } = useFileList();

// The two sides stay as they were when the comparison opened.
const filesOf = (code: Code): BotFile[] => [{ path: ENTRY, text: code.source }, ...code.files];
const [earlier, later] = [filesOf(props.before ?? props.after), filesOf(props.after)];
const entryNames = [...new Set([props.before ?? props.after, props.after].map(entryNameOf))];

function compare(path: string) {
  const [before, after] = [fileAt(earlier, path), fileAt(later, path)];
  const same = sameContent(before, after) && (path !== ENTRY || entryNames.length === 1);
  const change: keyof typeof BADGES = before && after ? "changed" : after ? "added" : "removed";
  const sizes = (same ? [after] : [before, after]).flatMap((file) => (file ? byteSize(sizeOf(file)) : []));
  const name = path || entryNames.join(" → ");
  return { path, name, before, after, change: same ? undefined : change, size: [...new Set(sizes)].join(" → ") };
}

const paths = [...new Set([...earlier, ...later].map(({ path }) => path))];
const all = treeRows(paths).flatMap(({ path, isFolder }) => (isFolder ? [] : compare(path)));
const rows = all.some(({ change }) => change) ? all.filter(({ change }) => change) : all;
const chosen = shallowRef(rows[0]);
const shownFile = computed(() => chosen.value?.after ?? chosen.value?.before);

const { state: texts } = useQuery({
  queryKey: ["file-change", useId(), computed(() => chosen.value?.path)],
  queryFn: () => Promise.all([chosen.value?.before, chosen.value?.after].map((file) => (file ? loadText(file) : ""))),
});
</script>

<template>
  <ul v-if="all.length > 1" class="changes divided" :aria-label="msg('title')">
    <li v-for="row in rows" :key="row.path">
      <button type="button" :aria-current="row === chosen" @click="chosen = row">
        <span class="truncate">{{ row.name }}</span>
        <span v-if="row.change" class="badge" :class="BADGES[row.change]">{{ msg(`${row.change}`) }}</span>
        <span class="size muted tabular-nums">{{ row.size }}</span>
      </button>
    </li>
  </ul>
  <LoadState v-if="chosen && shownFile" v-slot="{ data: [earlierText, laterText] }" :key="chosen.path" :query="texts">
    <template v-if="typeof earlierText === 'string' && typeof laterText === 'string'">
      <p v-if="chosen.change === 'changed' && chosen.path && earlierText === laterText" class="note">
        {{ msg("lineEnds") }}
      </p>
      <slot :language="grammarOf(chosen.name)" :before="before && earlierText" :after="laterText" />
    </template>
    <template v-else>
      <p v-if="chosen.change === 'changed'" class="note">{{ msg("dataChanged") }}</p>
      <DataFile :file="shownFile" />
    </template>
  </LoadState>
</template>

<style scoped>
.changes {
  flex: none;
  max-height: min(170px, 22dvh);
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  font-size: 0.875rem;
}
/* The code below makes room for the list. */
.changes ~ :deep(*) {
  --list-height: 170px;
}
button {
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  min-height: 36px;
  padding: 0 10px;
  border: 0;
  background: none;
  cursor: pointer;
  outline-offset: -2px;
}
button[aria-current="true"] {
  background: var(--accent-soft);
  font-weight: 600;
}
.size {
  margin-left: auto;
  font-size: 0.75rem;
  font-weight: 400;
  white-space: nowrap;
}
</style>

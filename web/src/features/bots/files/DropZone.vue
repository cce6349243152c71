<script setup lang="ts">
/** Takes files that are dropped anywhere on the page, and says so while they are dragged over it. */
import { useEventListener } from "@vueuse/core";
import { shallowRef } from "vue";
import { msg } from "./messages";
import { fromDrop } from "./picked";
import { useUploads } from "./uploads";

const { busy, attempt, add } = useUploads();
/** The folder under the pointer, which is empty for the bot's own, while files are dragged. */
const target = shallowRef<string>();

const folderAt = ({ target }: DragEvent) =>
  (target instanceof Element && target.closest<HTMLElement>("[data-folder]")?.dataset.folder) || "";

function onFiles(type: "dragover" | "drop", handle: (transfer: DataTransfer, folder: string) => void) {
  function listener(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // CodeMirror would paste a dropped file's text.
    event.stopPropagation();
    handle(event.dataTransfer, folderAt(event));
  }
  useEventListener(type, listener, { capture: true });
}

onFiles("dragover", (transfer, folder) => {
  const free = !busy.value && !document.querySelector("dialog[open]");
  transfer.dropEffect = free ? "copy" : "none";
  target.value = free ? folder : undefined;
});
onFiles("drop", (transfer, folder) => {
  target.value = undefined;
  void attempt(async () => add(await fromDrop(transfer), folder));
});
useEventListener("dragleave", () => (target.value = undefined));
</script>

<template>
  <div v-if="target !== undefined" class="zone">
    <p class="card">{{ target ? msg("dropInto", { path: target }) : msg("drop") }}</p>
  </div>
</template>

<style scoped>
.zone {
  position: fixed;
  z-index: 8;
  inset: 6px;
  display: grid;
  place-items: center;
  padding: var(--gutter);
  border: 3px dashed var(--accent);
  border-radius: var(--radius);
  pointer-events: none;
}
.card {
  max-width: 440px;
  border-color: var(--accent);
  font-weight: 600;
}
</style>

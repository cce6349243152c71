<script setup lang="ts">
/** Stands in for a file that is not shown as text: its size, and a button to download it. */
import { useAttempt } from "@/shared/api/attempt";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { byteSize } from "../byteSize";
import { msg } from "./messages";
import { MAX_TEXT_BYTES, sizeOf, type BotFile } from "./contents";
import { downloadFile } from "./download";

defineProps<{ file: BotFile }>();
const { busy, problem, attempt } = useAttempt();
</script>

<template>
  <div class="data stack">
    <p>
      <strong>{{ file.path }}</strong>
      <br />
      {{ byteSize(sizeOf(file)) }}
    </p>
    <p class="muted small">
      {{ msg(sizeOf(file) > MAX_TEXT_BYTES ? "large" : "binary", { limit: byteSize(MAX_TEXT_BYTES) }) }}
    </p>
    <button class="button" :disabled="busy" @click="attempt(() => downloadFile(file))">
      {{ msg("download") }}
    </button>
    <ProblemNote :problem />
  </div>
</template>

<style scoped>
.data {
  align-items: center;
  justify-content: center;
  gap: 8px;
  padding: 24px 14px;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>

<script setup lang="ts">
/** Saves a draft without the files that the server no longer has, as when their bot was deleted. */
import { useAttempt } from "@/shared/api/attempt";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { useEditing } from "../editing";
import { isAvailable } from "./contents";
import { msg } from "./messages";

const { draft, edits, save } = useEditing();
const { busy, problem, attempt } = useAttempt();

async function saveTheRest() {
  const missing: string[] = [];
  for (const file of edits.value.files) if (!(await isAvailable(file))) missing.push(file.path);
  draft.files = draft.files.filter(({ path }) => !missing.includes(path));
  await save();
}
</script>

<template>
  <p>
    <button class="button" :disabled="busy" @click="attempt(saveTheRest)">{{ msg("saveWithout") }}</button>
  </p>
  <ProblemNote :problem />
</template>

<script setup lang="ts">
/** For a group's staff: takes a roster file to its preview, and shows who has signed in. */
import { computed, ref, shallowRef } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, fileBody, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import { useRole } from "@/shared/role";
import FileButton from "@/shared/ui/FileButton.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import { msg } from "./messages";
import { ofGroup, useRoster } from "./roster";
import RosterAccounts from "./RosterAccounts.vue";
import RosterPreview from "./RosterPreview.vue";

const MAX_MEGABYTES = 2;
const { groupId } = defineProps<{ groupId: number }>();
const role = useRole();
const isTeacher = computed(() => role.value === "teacher" || role.value === "admin");
const roster = useRoster(() => groupId);
const hasRoster = computed(() => roster.data?.some(({ status }) => status !== "not_listed"));
const file = shallowRef<File>();
const preview = shallowRef<Schemas["RosterPreview"]>();
const outcome = shallowRef<Schemas["ImportOutcome"]>();
const pasting = ref(false);
const pasted = ref("");
const sheet = ref("");
const { busy, problem, attempt } = useAttempt();

function read(chosen: File, sheetName?: string) {
  [file.value, outcome.value] = [chosen, undefined];
  return attempt(async () => {
    const params = { ...ofGroup(groupId), query: { sheet: sheetName } };
    const request = { params, ...fileBody(chosen, MAX_MEGABYTES) };
    preview.value = await unwrap(api.POST("/api/v1/groups/{group_id}/roster/preview", request));
  });
}

const readPasted = () => read(new File([pasted.value], "pasted.txt"));

async function finish(result: Schemas["ImportOutcome"]) {
  [outcome.value, preview.value, pasting.value, pasted.value] = [result, undefined, false, ""];
  await invalidate(["groups"]);
}
</script>

<template>
  <section class="card stack" :aria-label="msg('title')">
    <div>
      <h2>{{ msg("title") }}</h2>
      <p v-if="role && !preview" class="muted small">{{ msg(isTeacher ? "hint" : "onlyTeachers") }}</p>
    </div>
    <RosterPreview v-if="preview" :group-id :preview @imported="finish" @cancel="preview = undefined" />
    <template v-else>
      <div v-if="isTeacher" class="row">
        <FileButton accept=".csv,.tsv,.txt,.xlsx,.xls,.ods" :disabled="busy" @chosen="read">
          {{ msg("choose") }}
        </FileButton>
        <button class="button" :aria-expanded="pasting" @click="pasting = !pasting">{{ msg("paste") }}</button>
        <RouterLink
          v-if="hasRoster"
          class="button"
          :class="{ primary: outcome?.created }"
          :to="`/groups/${groupId}/sign-in-sheet`"
        >
          {{ msg("slips.title") }}
        </RouterLink>
      </div>
      <form v-if="pasting" class="stack" @submit.prevent="readPasted">
        <label class="field">
          <span class="label">{{ msg("pasteLabel") }}</span>
          <textarea v-model="pasted" class="input" rows="6" spellcheck="false" required />
        </label>
        <button class="button primary" :disabled="busy">{{ msg("preview") }}</button>
      </form>
      <ProblemNote :problem />
      <form v-if="file && problem?.field === 'sheet'" class="stack" @submit.prevent="read(file, sheet)">
        <TextField v-model="sheet" name="sheet-name" :label="msg('sheet')" autocomplete="off" required />
        <button class="button primary">{{ msg("preview") }}</button>
      </form>
      <p v-if="outcome" class="note good" role="status">{{ msg("imported", outcome) }}</p>
      <RosterAccounts v-if="roster.data && hasRoster" :group-id :accounts="roster.data" :may-reset="isTeacher" />
    </template>
  </section>
</template>

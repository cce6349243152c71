<script setup lang="ts">
/** A group's name, how people join it, and its deletion. */
import { reactive, ref, useTemplateRef, watchEffect } from "vue";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import { inGroup, spacedCode, useGroupChange, type Group } from "./group";
import GroupDeletion from "./GroupDeletion.vue";
import { msg } from "./messages";

const SWITCHES = [
  { field: "joining_open", label: "settings.open" },
  { field: "asks_for_details", label: "settings.ask" },
] as const;

const { group } = defineProps<{ group: Group }>();
const confirmation = useTemplateRef("confirmation");
const name = ref(group.name);
const savedName = ref<string>();
const switches = reactive({ joining_open: false, asks_for_details: false });
watchEffect(() => SWITCHES.forEach(({ field }) => (switches[field] = group[field])));
const { busy: renaming, problem: notRenamed, change: changeName } = useGroupChange();
const { busy, problem, change } = useGroupChange();

const save = (body: Schemas["GroupChange"]) =>
  unwrap(api.PATCH("/api/v1/groups/{group_id}", { ...inGroup(group), body }));

async function rename() {
  name.value = savedName.value = (await save({ name: name.value })).name;
}

async function toggle(field: keyof typeof switches) {
  await change(() => save({ [field]: switches[field] }));
  switches[field] = group[field]; // It goes back if the change failed.
}

async function replaceCode() {
  const question = { title: msg("settings.replace"), text: msg("settings.replaceText"), yes: msg("settings.replace") };
  if (!(await confirmation.value?.ask(question))) return;
  await change(() => unwrap(api.POST("/api/v1/groups/{group_id}/code", inGroup(group))));
}
</script>

<template>
  <form class="card stack" @submit.prevent="changeName(rename)">
    <TextField v-model="name" name="name" :label="msg('name')" :problem="notRenamed" autocomplete="off" required />
    <ProblemNote :problem="notRenamed" />
    <div class="row">
      <button class="button" :disabled="renaming">{{ msg("settings.rename") }}</button>
      <span class="muted small" role="status">{{ savedName === name ? msg("saved") : "" }}</span>
    </div>
  </form>
  <section class="card stack">
    <h2>{{ msg("settings.joining") }}</h2>
    <label v-for="{ field, label } in SWITCHES" :key="field">
      <input v-model="switches[field]" type="checkbox" :disabled="busy" @change="toggle(field)" />
      {{ msg(label) }}
    </label>
    <div class="row spread">
      <p>
        {{ msg("settings.code") }}
        <strong class="code">{{ spacedCode(group) }}</strong>
      </p>
      <button class="button" :disabled="busy" @click="replaceCode">{{ msg("settings.replace") }}</button>
    </div>
    <ProblemNote :problem />
    <ConfirmDialog ref="confirmation" />
  </section>
  <GroupDeletion :group />
</template>

<style scoped>
label {
  display: flex;
  align-items: center;
  gap: 10px;
}
input[type="checkbox"] {
  flex: none;
  width: 20px;
  height: 20px;
}
.code {
  font-family: var(--font-code);
}
</style>

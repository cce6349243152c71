<script setup lang="ts">
/** Writes a new notice, or edits one. */
import { onMounted, ref, useTemplateRef } from "vue";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { inGroup, useGroupChange, type Group } from "./group";
import { msg } from "./messages";

const { group, notice } = defineProps<{ group: Group; notice?: Schemas["GroupNotice"] }>();
const emit = defineEmits<{ done: [] }>();
const text = ref(notice?.text ?? "");
const input = useTemplateRef("input");
const { busy, problem, change } = useGroupChange();
onMounted(() => input.value?.focus());

async function save() {
  const body = { text: text.value };
  if (notice) {
    const params = { path: { group_id: group.id, notice_id: notice.id } };
    await unwrap(api.PUT("/api/v1/groups/{group_id}/notices/{notice_id}", { params, body }));
  } else await unwrap(api.POST("/api/v1/groups/{group_id}/notices", { ...inGroup(group), body }));
  emit("done");
}
</script>

<template>
  <form class="card stack" @submit.prevent="change(save)">
    <textarea ref="input" v-model="text" class="input" rows="5" :aria-label="msg('notices.text')" required />
    <ProblemNote :problem />
    <div class="row">
      <button class="button primary" :disabled="busy">{{ msg(notice ? "save" : "notices.post") }}</button>
      <button type="button" class="button" @click="emit('done')">{{ t("state.cancel") }}</button>
    </div>
  </form>
</template>

<style scoped>
textarea {
  resize: vertical;
}
</style>
